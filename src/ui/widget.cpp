#include "ui/widget.hpp"

#include <utility>

namespace flakfall::ui {

Widget::Widget() = default;
Widget::Widget(Widget&&) noexcept = default;
Widget& Widget::operator=(Widget&&) noexcept = default;
Widget::~Widget() = default;

Widget&& Widget::add(Widget&& child) {
    const bool has_words = child.text && (!child.text->words.empty() || child.text->caret);
    if (has_words || !child.children.empty() || child.paint || child.shape.size != Vec2{} ||
        child.shape.grow > 0) {
        children.push_back(std::move(child));
    }
    return std::move(*this);
}

Widget&& Widget::add(std::vector<Widget>&& more) {
    for (Widget& child : more) {
        add(std::move(child));
    }
    return std::move(*this);
}

Widget&& Widget::width(float wanted) {
    shape.size.x = wanted;
    return std::move(*this);
}

Widget&& Widget::height(float wanted) {
    shape.size.y = wanted;
    return std::move(*this);
}

Widget&& Widget::grow(float share) {
    shape.grow = share;
    return std::move(*this);
}

Widget&& Widget::gap(float between) {
    shape.gap = between;
    return std::move(*this);
}

Widget&& Widget::padding(float across, float down) {
    shape.padding = {across, down};
    return std::move(*this);
}

Widget&& Widget::centred() {
    shape.centred = true;
    return std::move(*this);
}

Widget&& Widget::rigid() {
    shape.rigid = true;
    return std::move(*this);
}

Widget&& Widget::scrolls(int rows_in_view) {
    shape.scrolls = true;
    shape.rows_in_view = rows_in_view;
    return std::move(*this);
}

Widget&& Widget::pans() {
    shape.pans = true;
    return named("panned");
}

Widget&& Widget::as_bar() {
    shape.is_bar = true;
    return std::move(*this);
}

Widget&& Widget::fits_text() {
    shape.fits_text = true;
    return std::move(*this);
}

Widget&& Widget::aligned(Align side) {
    (text ? text->align : shape.align) = side;
    return std::move(*this);
}

Widget&& Widget::when_lit(Color color, bool bold) {
    text.value().lit_color = color;
    text->bold_when_lit = bold;
    return std::move(*this);
}

Widget&& Widget::cut_to(int lines) {
    text.value().most_lines = lines;
    return std::move(*this);
}

Widget&& Widget::shadowed() {
    text.value().shadowed = true;
    return std::move(*this);
}

Widget&& Widget::painted(Paint behind) {
    paint = std::move(behind);
    return std::move(*this);
}

Widget&& Widget::with_tip(Widget&& floating) {
    tip.push_back(std::move(floating));
    return std::move(*this);
}

Widget&& Widget::named(std::string id) {
    does.id = std::move(id);
    return std::move(*this);
}

Widget&& Widget::on_press(Action action, Sound sound) {
    does.press = std::move(action);
    does.sound = sound;
    return std::move(*this);
}

Widget&& Widget::on_key(Hotkey hotkey, Action action, Sound sound) {
    does.shortcuts.push_back({hotkey, std::move(action), sound});
    return std::move(*this);
}

Widget&& Widget::on_drag(std::function<void(float)> action) {
    does.drag = std::move(action);
    return std::move(*this);
}

Widget&& Widget::on_grip(std::function<void(const Grip&)> action) {
    does.grip = std::move(action);
    return std::move(*this);
}

Widget&& Widget::on_arrow(std::function<bool(Nudge)> action) {
    does.arrow = std::move(action);
    return std::move(*this);
}

Widget&& Widget::choice(bool is_chosen, Action choose) {
    does.is_chosen = is_chosen;
    does.choose = std::move(choose);
    return repeats();
}

Widget&& Widget::focusable(bool takes_focus) {
    does.takes_focus = takes_focus;
    return std::move(*this);
}

Widget&& Widget::repeats() {
    does.repeats = true;
    return std::move(*this);
}

Widget&& Widget::with_help(std::string help) {
    does.help = std::move(help);
    return std::move(*this);
}

bool Widget::is_target() const {
    return does.press || does.drag || does.grip || does.choose || does.takes_focus ||
           !does.help.empty() || !tip.empty();
}

Widget grid(std::vector<Widget> cells, std::size_t columns, float gap) {
    Widget rows = column().gap(gap);
    cells.resize((cells.size() + columns - 1) / columns * columns);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (index % columns == 0) {
            rows.children.push_back(row().gap(gap).grow());
        }
        rows.children.back().add(cells[index].width(1).grow());
    }
    return rows;
}

Widget filler() {
    return Widget{}.grow();
}

Widget spacer(float height) {
    return Widget{}.height(height);
}

Widget line(std::string words, TextStyle style, Color color, Align align) {
    Widget widget;
    widget.text = Text{std::move(words), style, color, align};
    return widget;
}

Widget paragraph(std::string words, TextStyle style, Color color, Align align) {
    Widget widget = line(std::move(words), style, color, align);
    widget.text->is_paragraph = true;
    return widget;
}

Widget icon(Name image, Vec2 size, Color tint) {
    if (!image) {
        return {};
    }
    return Widget{}.width(size.x).height(size.y).rigid().painted([=](const Canvas& canvas) {
        canvas.list.add(
            Picture{.image = image, .position = canvas.box.centre(), .size = size, .tint = tint});
    });
}

} // namespace flakfall::ui
