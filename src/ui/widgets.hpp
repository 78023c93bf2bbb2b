#pragma once

#include "ui/text_edit.hpp"
#include "ui/ui_context.hpp"

#include <functional>

namespace flakfall::ui {

/// Small immediate-mode controls for dense pages. Drawing a widget registers its click action until
/// the next frame is drawn, so an action must hold copies, never references into the world.
class Widgets {
public:
    using Action = std::function<void()>;
    /// Takes typed text, and says whether it was accepted.
    using Accept = std::function<bool(const std::string&)>;

    static constexpr float row_height = 22;
    static constexpr TextStyle style{13};

    explicit Widgets(UiContext& ui) : ui_(ui) {}

    /// Returns whether a widget consumed the event.
    bool handle(const platform::WindowEvent& event);
    bool is_typing() const { return typing_.has_value(); }

    void begin(DrawList& list);
    DrawList& list() { return *list_; }
    const Palette& colors() const { return ui_.look().colors; }
    bool is_hovered(Rect box) const { return box.contains(ui_.pointer_on(overlay_size)); }

    /// Draws one line of text, cut short if it is too long and not centred.
    void label(Rect box, std::string text, Color color, Align align = Align::left,
               bool bold = false);
    void paragraph(Rect box, std::string_view text, Color color);
    void heading(Rect box, std::string_view text);
    void button(Rect box, std::string text, bool lit, Action action, Align align = Align::centre);

    /// Draws a text field. A click starts editing, Enter passes the text to `accept`, and Esc
    /// cancels. With `live`, every change is passed to `accept`.
    void text_box(Rect box, const std::string& id, const std::string& text, const Accept& accept,
                  bool live = false);

    /// Lays `count` rows out in a box that the wheel scrolls, and calls `draw_row` for those in
    /// view.
    void rows(Rect box, int& first, int count, const std::function<void(int, Rect)>& draw_row);

private:
    struct Typing {
        std::string id;
        TextEdit edit;
        Accept accept;
        bool live;
    };

    struct Scroller {
        Rect box;
        int* first;
    };

    bool handle_typing(const platform::WindowEvent& event);
    void draw_typing(Rect box);

    UiContext& ui_;
    DrawList* list_ = nullptr;
    std::vector<std::pair<Rect, Action>> clickable_;
    std::vector<Scroller> scrollers_;
    std::optional<Typing> typing_;
};

/// Cuts a strip off the left or top of `box`, and returns the strip.
Rect take_left(Rect& box, float width);
Rect take_top(Rect& box, float height);

} // namespace flakfall::ui
