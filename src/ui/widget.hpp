#pragma once

#include "draw/draw_list.hpp"
#include "draw/look.hpp"
#include "ui/hotkey.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace flakfall::ui {

using Action = std::function<void()>;
using Sound = Name InterfaceSounds::*;

/// What a widget's paint function draws with. Text is never painted: it is a widget, so that
/// layout knows of it.
struct Canvas {
    DrawList& list;
    const Look& look;
    Rect box;
    bool lit;     ///< The widget, or one around it, has the focus or is pointed at.
    bool pointed; ///< The pointer is on the widget, or on the target around it.
    const Palette& colors = look.colors;
};

using Paint = std::function<void(const Canvas&)>;

/// Where typing happens in a text, as byte offsets.
struct Caret {
    std::size_t at = 0;
    std::size_t composing_from = 0; ///< An input method's unfinished text runs from here to `at`.
    bool selects_all = false;
};

struct Text {
    std::string words{};
    TextStyle style{};
    Color color{};
    Align align = Align::left;
    bool is_paragraph = false; ///< A paragraph wraps at once. Other text first gets smaller.
    int most_lines = 0;        ///< If above 0, text that needs more lines ends in an ellipsis.
    std::optional<Color> lit_color{};
    bool bold_when_lit = false;
    bool shadowed = false;
    std::optional<Caret> caret{};
};

enum class Flow { column, row, stack };

/// How a widget is sized, and how it places its children. Lengths are in the sheet's units.
struct Shape {
    Flow flow = Flow::column;
    /// The size wanted; 0 takes it from the content. A widget gives way when room is short, and
    /// gets higher if its text needs that.
    Vec2 size{};
    float grow = 0; ///< The widget's share of the room to spare in its row or column.
    float gap = 0;
    Vec2 padding{};
    Align align = Align::centre; ///< Where a widget that is narrower than its column stands.
    bool centred = false;        ///< The room to spare goes before and after the children.
    bool rigid = false;          ///< Never gives way, and is no wider than its content needs.
    bool scrolls = false;        ///< A column shows as many whole children as fit.
    int rows_in_view = 0;        ///< If above 0, a column that scrolls divides its height so.
    bool fits_text = false; ///< Takes the height that it is given, and shrinks its text to fit.
    float least = 0;        ///< The width and height below which the widget does not give way.
    /// A stack takes the height that it is given, and what is higher inside it is swiped up and
    /// down. That shows past the stack's edges, so those must be the window's, or lie under bars.
    bool pans = false;
    bool is_bar = false; ///< Drawn over all else, with all that is inside it.
};

struct Shortcut {
    Hotkey hotkey;
    Action press;
    Sound sound = &InterfaceSounds::menu_select;
};

/// One step of a drag that began on a widget: the press, a move, or the release.
struct Grip {
    enum class Phase { pressed, moved, released };

    Phase phase = Phase::pressed;
    Vec2 point; ///< On the sheet, like `box`.
    Rect box;   ///< The widget's place.
};

/// What a widget does when the player works it.
struct Behaviour {
    std::string id{}; ///< The same in every frame. Without one, the widget's first words serve.
    Action press{};   ///< By a click, or by the confirm key while the widget has the focus.
    Sound sound = &InterfaceSounds::menu_select; ///< Null for silence.
    std::function<void(float)> drag{}; ///< Given the pointer's place across the widget, 0 to 1.
    std::function<void(const Grip&)> grip{};
    /// Offered the arrow keys before the focus moves. A widget around the focus is offered those
    /// that lead nowhere. Returns whether it used the key.
    std::function<bool(Nudge)> arrow{};
    std::vector<Shortcut> shortcuts{};
    Action choose{}; ///< Set on each of several widgets of which the screen keeps one chosen.
    bool is_chosen = false;
    bool chosen_by_pointing = false;
    bool takes_focus = false;
    bool has_first_focus = false;
    bool repeats = false; ///< Both clicks of a double click count.
    std::string help{};   ///< Becomes `Interface::help` while the widget is lit.
};

/// One part of a screen, with the parts inside it. A screen makes its widgets anew whenever they
/// are needed, so they hold no state.
///
/// Each modifier changes the widget and returns it as a temporary, so that calls can be chained.
struct Widget {
    Shape shape;
    Behaviour does;
    std::optional<Text> text;
    Paint paint; ///< Draws behind the text and the children.
    std::vector<Widget> children;
    std::vector<Widget> tip; ///< At most one widget, which floats beside this one while it is lit.

    Widget();
    Widget(Widget&&) noexcept;
    Widget& operator=(Widget&&) noexcept;
    ~Widget();

    /// Adds a child, unless it is empty. So `Widget{}` and a text without words take no room.
    Widget&& add(Widget&& child);
    Widget&& add(std::vector<Widget>&& more);

    // See `Shape` for these.
    Widget&& width(float wanted);
    Widget&& height(float wanted);
    Widget&& grow(float share = 1);
    Widget&& gap(float between);
    Widget&& padding(float across, float down);
    Widget&& centred();
    Widget&& rigid();
    Widget&& scrolls(int rows_in_view = 0);
    Widget&& fits_text();
    Widget&& pans();
    Widget&& as_bar();
    /// Aligns a text within its box, or another widget within its column.
    Widget&& aligned(Align side);

    // See `Text` for these.
    Widget&& when_lit(Color color, bool bold = false);
    Widget&& cut_to(int lines);
    Widget&& shadowed();

    Widget&& painted(Paint behind);
    Widget&& with_tip(Widget&& floating);

    // See `Behaviour` for these.
    Widget&& named(std::string id);
    Widget&& on_press(Action action, Sound sound = &InterfaceSounds::menu_select);
    Widget&& on_key(Hotkey hotkey, Action action, Sound sound = &InterfaceSounds::menu_select);
    Widget&& on_drag(std::function<void(float)> action);
    Widget&& on_grip(std::function<void(const Grip&)> action);
    Widget&& on_arrow(std::function<bool(Nudge)> action);
    /// Makes the widget one of several, of which the chosen one has the focus. An arrow or a click
    /// calls `choose`, and only a click on the chosen one presses it.
    Widget&& choice(bool is_chosen, Action choose);
    Widget&& focusable(bool takes_focus = true);
    Widget&& repeats();
    Widget&& with_help(std::string help);

    /// Whether the pointer can do anything with the widget, if only light it.
    bool is_target() const;
};

template <typename... Children>
Widget flowing(Flow flow, Children&&... children) {
    Widget parent;
    parent.shape.flow = flow;
    (parent.add(std::forward<Children>(children)), ...);
    return parent;
}

// Each child is a widget or a vector of widgets.
template <typename... Children>
Widget column(Children&&... children) {
    return flowing(Flow::column, std::forward<Children>(children)...);
}
template <typename... Children>
Widget row(Children&&... children) {
    return flowing(Flow::row, std::forward<Children>(children)...);
}
/// Lays the children over one another, the last on top.
template <typename... Children>
Widget stack(Children&&... children) {
    return flowing(Flow::stack, std::forward<Children>(children)...);
}

/// A column of rows, each with `columns` cells of equal width.
Widget grid(std::vector<Widget> cells, std::size_t columns, float gap);

/// Empty room that takes up what is to spare.
Widget filler();
/// Empty room in a column.
Widget spacer(float height);

/// Text that stays on one line if it can do so by getting a little smaller, and else wraps.
Widget line(std::string words, TextStyle style, Color color, Align align = Align::left);
Widget paragraph(std::string words, TextStyle style, Color color, Align align = Align::left);

/// An image of a fixed size. Empty if there is no image.
Widget icon(Name image, Vec2 size, Color tint = {});

} // namespace flakfall::ui
