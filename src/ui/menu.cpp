#include "ui/menu.hpp"

#include "core/utf8.hpp"
#include "ui/footer.hpp"
#include "ui/menu_keys.hpp"
#include "view/lettering.hpp"

namespace flakfall {
namespace {

constexpr float item_gap = 8;
constexpr float help_y = 622;

} // namespace

void Menu::replace(std::vector<MenuItem> column, std::vector<MenuItem> footer) {
    const bool was_in_footer = !items_.empty() && selected_ >= in_column_;
    const std::size_t place = was_in_footer ? selected_ - in_column_ + column.size() : selected_;
    items_ = std::move(column);
    in_column_ = items_.size();
    std::ranges::move(footer, std::back_inserter(items_));
    first_shown_ = std::min(first_shown_, in_column_ - std::min(in_column_, layout_.most_shown));
    start_at(place);
}

void Menu::start_at(std::size_t index) {
    selected_ = std::min(index, items_.size() - 1);
    if (selected_ < in_column_) {
        first_shown_ = std::clamp(
            first_shown_, selected_ - std::min(selected_, layout_.most_shown - 1), selected_);
    }
}

bool Menu::is_shown(std::size_t index) const {
    return index >= in_column_ ||
           (index >= first_shown_ && index < first_shown_ + layout_.most_shown);
}

Rect Menu::box_of(std::size_t index) const {
    if (index < in_column_) {
        return Rect::around(
            {overlay_middle, layout_.top + layout_.step * static_cast<float>(index - first_shown_)},
            {layout_.width, layout_.step - item_gap});
    }
    return footer_box(index - in_column_, items_.size() - in_column_);
}

std::optional<std::size_t> Menu::item_under_pointer() const {
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (is_shown(index) &&
            box_of(index).grown(item_gap / 2).contains(ui_.pointer_on(overlay_size))) {
            return index;
        }
    }
    return std::nullopt;
}

void Menu::select(std::size_t index) {
    if (selected_ != index) {
        ui_.play(ui_.look().sounds.menu_move);
    }
    start_at(index);
}

void Menu::activate(int direction) {
    const MenuItem item = items_[selected_]; // What it does may replace this menu.
    if (item.turn) {
        ui_.play(ui_.look().sounds.menu_move);
        item.turn(direction);
    } else {
        ui_.play(ui_.look().sounds.menu_select);
        item.choose();
    }
}

void Menu::handle_key(const KeyPressed& press) {
    const int sideways = press.key == Key::left ? -1 : press.key == Key::right ? 1 : 0;
    if (press.key == Key::down || press.key == Key::tab || press.key == Key::up) {
        select(turned(selected_, press.key == Key::up ? -1 : 1, items_.size()));
    } else if (sideways != 0 && selected_ >= in_column_) {
        select(in_column_ + turned(selected_ - in_column_, sideways, items_.size() - in_column_));
    } else if (sideways != 0 && items_[selected_].turn) {
        activate(sideways);
    } else if ((press.key == Key::enter || press.key == Key::space) && !press.repeat) {
        activate(1);
    }
}

void Menu::handle(const WindowEvent& event) {
    const auto* click = std::get_if<PointerPressed>(&event);
    const std::optional<std::size_t> pointed = item_under_pointer();
    if (const std::optional<KeyPressed> press = menu_key(event)) {
        handle_key(*press);
    } else if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        select(wheel->notches > 0 ? std::max<std::size_t>(selected_, 1) - 1
                                  : std::min(selected_ + 1, items_.size() - 1));
    } else if (pointed && std::holds_alternative<PointerMoved>(event)) {
        select(*pointed);
    } else if (pointed && click != nullptr && click->button == Button::left) {
        selected_ = *pointed;
        activate(ui_.pointer_on(overlay_size).x < box_of(selected_).corner.x + layout_.width / 4
                     ? -1
                     : 1);
    }
}

void Menu::draw_item(DrawList& list, std::size_t index) const {
    const Palette& colors = ui_.look().colors;
    const MenuItem& item = items_[index];
    const Rect box = box_of(index);
    const bool selected = index == selected_;
    const bool in_footer = index >= in_column_;
    Palette shades = colors;
    shades.panel = selected ? mix(colors.panel, colors.accent, 0.24F) : colors.panel.faded(0.8F);
    if (in_footer) {
        add_footer_button(list, colors, box, selected);
    } else {
        add_band(list, shades,
                 Rect::around(box.centre(), box.size + Vec2{std::max(80.0F, box.size.x / 4), 0}),
                 selected ? colors.accent : colors.spent);
    }
    const Color ink = selected ? colors.text : mix(colors.text, colors.muted, 0.6F);
    if (item.paint) {
        item.paint(list, box, ink);
    } else {
        const std::string text =
            upper_case(item.value ? item.label + ": " + item.value() : item.label);
        const TextStyle style{in_footer || layout_.step < MenuLayout{}.step ? 18.0F : 21.0F,
                              selected, 0.1F};
        list.add(Label{text, box.centre(),
                       fitted(style, text, box.size.x - (in_footer ? 20 : 90), ui_.measure), ink,
                       Align::centre});
    }
    if (ui_.devices.last_used() != InputDevice::pad && !in_footer) {
        list.add(Label{item.key,
                       {box.right() - 14, box.centre().y},
                       caption_style,
                       colors.muted,
                       Align::right});
    }
    for (const float side : {-1.0F, 1.0F}) {
        if (item.turn) {
            list.add(Picture{.image = ui_.look().images.chevron,
                             .position = box.centre() + Vec2{side * (box.size.x / 2 - 28), 0},
                             .size = {16, 10},
                             .rotation = side * 90,
                             .tint = selected ? colors.accent : colors.muted});
        }
    }
}

void Menu::draw(DrawList& list) const {
    const Palette& colors = ui_.look().colors;
    if (items_.size() > in_column_) {
        list.add(Panel{footer_strip, colors.border});
    }
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (is_shown(index)) {
            draw_item(list, index);
        }
    }
    if (in_column_ > layout_.most_shown) {
        const float height = layout_.step * static_cast<float>(layout_.most_shown);
        const float each = height / static_cast<float>(in_column_);
        const Vec2 corner{overlay_middle + layout_.width * 0.64F, layout_.top - layout_.step / 2};
        list.add(Panel{{corner, {4, height}}, colors.spent});
        list.add(Panel{{corner + Vec2{0, each * static_cast<float>(first_shown_)},
                        {4, each * static_cast<float>(layout_.most_shown)}},
                       colors.accent});
    }
    const std::string& help = items_[selected_].help;
    if (!help.empty()) {
        const TextStyle style = fitted({17}, help, 1100, ui_.measure);
        add_band(list, colors,
                 Rect::around({overlay_middle, help_y}, {ui_.measure.width(help, style) + 240, 34}),
                 colors.spent);
        list.add(Label{help, {overlay_middle, help_y}, style, colors.text, Align::centre});
    }
}

void draw_page(DrawList& list, const Palette& colors, const std::string& heading, float y,
               Color color, float opacity) {
    list.add(Veil{colors.panel.faded(0.84F * opacity)});
    add_shadowed(list, colors, {heading, {overlay_middle, y}, heading_style, color, Align::centre});
}

} // namespace flakfall
