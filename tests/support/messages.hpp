#pragma once

#include "support/files.hpp"
#include "text/translator.hpp"

namespace flakfall {

/// Whether a message's English holds `part`.
inline bool contains(const text::Message& message, std::string_view part) {
    return contains(text::in_english(message), part);
}

} // namespace flakfall
