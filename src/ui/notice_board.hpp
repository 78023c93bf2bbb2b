#pragma once

#include "ui/interface.hpp"

namespace flakfall::ui {

/// Dismisses the newest notice.
constexpr Hotkey dismiss_key{"key:Backspace", "pad:rightstick"};

/// Shows the notices over any screen, where they cover none of its targets. Each is a line or two,
/// and those for which there is no room wait their turn.
class NoticeBoard {
public:
    explicit NoticeBoard(UiContext& ui) : ui_(ui) {}
    NoticeBoard(const NoticeBoard&) = delete;
    NoticeBoard& operator=(const NoticeBoard&) = delete;

    /// Returns whether the event was for a notice's button. The rest of a notice takes no clicks,
    /// so that the player can fire through it.
    bool handle(const platform::WindowEvent& event);
    /// Ages the notices in view. Returns whether any has come or gone.
    bool update(double seconds) { return ui_.notices.update(seconds, shown_); }
    /// `beneath` are the boxes of the screen.
    void draw(DrawList& overlay, const Boxes& beneath);

    const Boxes& boxes() const { return interface_.boxes(); }

private:
    Widget notices(std::size_t count) const;
    Widget describe() const;

    UiContext& ui_;
    std::size_t shown_ = 0;
    Rect place_{};
    Interface interface_{ui_, [this] { return describe(); }};
};

} // namespace flakfall::ui
