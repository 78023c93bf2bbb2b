#include "app/ui/menu.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

namespace flakfall {
namespace {

constexpr Vec2 item_size{400, 44};
constexpr float item_step = 52;
constexpr std::size_t most_shown = 7;

} // namespace

void Menu::replace(std::vector<MenuItem> items) {
    items_ = std::move(items);
    first_shown_ = 0;
    select(selected_ = std::min(selected_, items_.size() - 1));
}

std::size_t Menu::end_shown() const {
    return std::min(first_shown_ + most_shown, items_.size());
}

Rect Menu::box_of(std::size_t index) const {
    return Rect::around(
        {overlay_size.x / 2, top_ + item_step * static_cast<float>(index - first_shown_)},
        item_size);
}

std::optional<std::size_t> Menu::item_under_pointer() const {
    for (std::size_t index = first_shown_; index < end_shown(); ++index) {
        if (box_of(index)
                .grown((item_step - item_size.y) / 2)
                .contains(shell_.pointer_on(overlay_size))) {
            return index;
        }
    }
    return std::nullopt;
}

void Menu::select(std::size_t index) {
    first_shown_ = std::clamp(first_shown_, index - std::min(index, most_shown - 1), index);
    if (std::exchange(selected_, index) != index) {
        shell_.play(shell_.look().sounds.menu_move);
    }
}

void Menu::activate(int direction) {
    const MenuItem item = items_[selected_]; // What it does may replace this menu.
    if (item.turn) {
        shell_.play(shell_.look().sounds.menu_move);
        item.turn(direction);
    } else {
        shell_.play(shell_.look().sounds.menu_select);
        item.choose();
    }
}

void Menu::handle_key(const KeyPressed& press) {
    if (press.key == Key::down || press.key == Key::tab) {
        select((selected_ + 1) % items_.size());
    } else if (press.key == Key::up) {
        select((selected_ + items_.size() - 1) % items_.size());
    } else if ((press.key == Key::left || press.key == Key::right) && items_[selected_].turn) {
        activate(press.key == Key::left ? -1 : 1);
    } else if ((press.key == Key::enter || press.key == Key::space) && !press.repeat) {
        activate(1);
    }
}

void Menu::handle(const WindowEvent& event) {
    const auto* click = std::get_if<PointerPressed>(&event);
    const std::optional<std::size_t> pointed = item_under_pointer();
    if (const auto* press = std::get_if<KeyPressed>(&event)) {
        handle_key(*press);
    } else if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        select(wheel->notches > 0 ? std::max<std::size_t>(selected_, 1) - 1
                                  : std::min(selected_ + 1, items_.size() - 1));
    } else if (pointed && std::holds_alternative<PointerMoved>(event)) {
        select(*pointed);
    } else if (pointed && click != nullptr && click->button == Button::left) {
        selected_ = *pointed;
        activate(shell_.pointer_on(overlay_size).x < box_of(selected_).corner.x + item_size.x / 4
                     ? -1
                     : 1);
    }
}

void Menu::draw(DrawList& list) const {
    const Palette& colors = shell_.look().colors;
    if (items_.size() > most_shown) {
        list.add(Label{std::to_string(selected_ + 1) + " / " + std::to_string(items_.size()),
                       box_of(end_shown()).centre() - Vec2{0, 12}, caption_style, colors.muted,
                       Align::centre});
    }
    for (std::size_t index = first_shown_; index < end_shown(); ++index) {
        const MenuItem& item = items_[index];
        const Rect box = box_of(index);
        const bool selected = index == selected_;
        Palette shades = colors;
        shades.panel =
            selected ? mix(colors.panel, colors.accent, 0.24F) : colors.panel.faded(0.8F);
        add_band(list, shades, Rect::around(box.centre(), box.size + Vec2{80, 0}),
                 selected ? colors.accent : colors.spent);
        const Color ink = selected ? colors.text : mix(colors.text, colors.muted, 0.6F);
        const std::string text = item.value ? item.label + ": " + item.value() : item.label;
        TextStyle style{21, selected, 0.1F};
        style.size *=
            std::min(1.0F, (box.size.x - 90) /
                               std::max(shell_.measure.width(upper_case(text), style), 1.0F));
        list.add(Label{upper_case(text), box.centre(), style, ink, Align::centre});
        list.add(Label{item.key,
                       {box.right() - 24, box.centre().y},
                       caption_style,
                       colors.muted,
                       Align::right});
        for (const float side : {-1.0F, 1.0F}) {
            if (item.turn) {
                list.add(Picture{.image = shell_.look().images.chevron,
                                 .position = box.centre() + Vec2{side * (box.size.x / 2 - 28), 0},
                                 .size = {16, 10},
                                 .rotation = side * 90,
                                 .tint = selected ? colors.accent : colors.muted});
            }
        }
    }
}

void draw_page(DrawList& list, const Palette& colors, const std::string& heading, float y,
               Color color, float opacity) {
    list.add(Veil{colors.panel.faded(0.78F * opacity)});
    add_shadowed(list, colors,
                 {heading, {overlay_size.x / 2, y}, heading_style, color, Align::centre});
}

} // namespace flakfall
