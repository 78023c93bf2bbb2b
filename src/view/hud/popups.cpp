#include "view/hud/popups.hpp"

#include "core/utf8.hpp"
#include "view/hud/hud.hpp"
#include "view/lettering.hpp"

namespace flakfall::view {
namespace {

constexpr std::size_t most_popups = 40;
constexpr float rise = 26;

/// A label's estimated size: good enough to keep popups apart and on the field without measuring.
Vec2 rough_size(const Label& label) {
    return Vec2{0.56F * static_cast<float>(count_letters(label.text)), 1} * label.style.size;
}

bool overlaps(const Label& a, const Label& b) {
    return Rect::around(a.position, rough_size(a) + rough_size(b)).contains(b.position);
}

} // namespace

void Popups::add(const World& world, std::string text, Vec2 where, Color color, float size) {
    Label label{std::move(text), where, {size, true}, color, Align::centre};
    const Vec2 field = world.mode().field;
    const float margin = std::min(rough_size(label).x / 2 + 6, field.x / 2);
    label.position = {std::clamp(where.x, margin, field.x - margin),
                      std::max(where.y, 2 * top_bar_height + rise + size)};
    // A new popup replaces an identical one in the same place, and moves down to avoid any other.
    std::erase_if(popups_, [&](const Popup& popup) {
        return popup.label.text == label.text && distance(popup.label.position, label.position) < 2;
    });
    const auto collides = [&](const Popup& popup) { return overlaps(popup.label, label); };
    for (int tries = 0; tries < 4 && std::ranges::any_of(popups_, collides); ++tries) {
        label.position.y += size;
    }
    if (popups_.size() == most_popups) {
        popups_.erase(popups_.begin());
    }
    popups_.push_back({std::move(label), world.tick});
}

void Popups::advance(const World& world, const Feel& feel) {
    std::erase_if(popups_, [&](const Popup& popup) {
        return world.tick - popup.born > to_ticks(feel.popup);
    });
}

void Popups::draw(const DrawContext& context) const {
    for (const Popup& popup : popups_) {
        const float share = clamp01(context.seconds_since(popup.born) / context.look.feel.popup);
        Label label = popup.label;
        label.position.y -= rise * share * (2 - share);
        label.color = label.color.faded((1 - share) * 3);
        add_shadowed(context.list, context.look.colors, std::move(label));
    }
}

} // namespace flakfall::view
