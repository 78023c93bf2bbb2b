#pragma once

#include "ui/ui_context.hpp"

namespace flakfall {

/// The words of every notice that is waiting to be read, a line for each.
inline std::string notices_in(const ui::UiContext& ui) {
    std::string words;
    for (const ui::Notice& notice : ui.notices.all()) {
        words += ui.translator()(notice.message) + '\n';
    }
    return words;
}

} // namespace flakfall
