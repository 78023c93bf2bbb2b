#pragma once

#include "ui/ui_context.hpp"

namespace flakfall::ui {

struct Tab {
    std::string title;
    Name icon{};
};

/// A row of tabs under a page's heading. Q and E, Tab, the bumpers and a click turn them.
struct Tabs {
    std::vector<Tab> all{};
    std::size_t open = 0;

    /// The tab that an event switches to, if any.
    std::optional<std::size_t> asked_for(const UiContext& ui,
                                         const platform::WindowEvent& event) const;
    void draw(DrawList& list, const UiContext& ui, bool has_focus = false) const;
};

/// The index before or after `current` among `count`, wrapping around.
inline std::size_t turned(std::size_t current, int direction, std::size_t count) {
    return (current + (direction < 0 ? count - 1 : 1)) % count;
}

} // namespace flakfall::ui
