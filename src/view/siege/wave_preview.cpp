#include "view/siege/wave_preview.hpp"

#include "core/utf8.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/sprite.hpp"
#include "sim/rules/rules.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall::view {
namespace {

/// The prefabs that the preview shows, in order: the boss, new threats, the theme's, and the rest.
std::vector<Name> cast_of(const World& world, const WaveOutline& outline) {
    constexpr std::size_t most = 6;
    std::vector<Name> named{outline.boss};
    std::ranges::copy(outline.newcomers, std::back_inserter(named));
    std::ranges::copy(
        named_by(outline.theme != nullptr ? outline.theme->threats : outline.wave->threats,
                 outline.formations, world.rules->formations),
        std::back_inserter(named));
    std::ranges::copy(named_by(outline.threats, {}, {}), std::back_inserter(named));
    std::vector<Name> cast;
    for (const Name name : named) {
        if (cast.size() < most && world.prefab_part<Sprite>(name) != nullptr &&
            std::ranges::count(cast, name) == 0) {
            cast.push_back(name);
        }
    }
    return cast;
}

void draw_cast(const DrawContext& context, const WaveOutline& outline, float y) {
    constexpr float step = 76;
    const std::vector<Name> cast = cast_of(context.world, outline);
    float x = overlay_middle - step * static_cast<float>(cast.size() + 1) / 2;
    for (const Name name : cast) {
        const Sprite& sprite = *context.world.prefab_part<Sprite>(name);
        const Vec2 room = name == outline.boss ? Vec2{100, 46} : Vec2{54, 34};
        const float fit = std::min(room.x / std::max(sprite.size.x, 1.0F),
                                   room.y / std::max(sprite.size.y, 1.0F));
        context.list.add(Picture{.image = sprite.image,
                                 .position = {x += step, y},
                                 .size = sprite.size * fit,
                                 .tint = sprite.tint,
                                 .animation = sprite.animation});
        if (std::ranges::count(outline.newcomers, name) > 0) {
            add_shadowed(context.list, context.look.colors,
                         {"NEW", {x + 10, y - 12}, {11, true, 0.08F}, context.look.colors.warning});
        }
    }
}

} // namespace

std::string title_of(const World& world, const WaveOutline& outline, const text::Translator& say) {
    const auto* boss = world.prefab_part<Boss>(outline.boss);
    return say(outline.wave->title        ? outline.wave->title
               : boss != nullptr          ? boss->title
               : outline.theme != nullptr ? outline.theme->title
                                          : Name{});
}

std::string twist_of(const World& /*world*/, const WaveOutline& outline,
                     const text::Translator& say) {
    return outline.twist == nullptr
               ? ""
               : say("{twist}: {effect}"_t,
                     {{"twist", say(outline.twist->title)}, {"effect", say(outline.twist->text)}});
}

void draw_wave_preview(const DrawContext& context, TextMeasure& measure) {
    constexpr float width = 720;
    const World& world = context.world;
    const std::optional<WaveOutline> outline = outline_of(world, world.wave + 1);
    if (!outline) {
        return;
    }
    const Palette& colors = context.look.colors;
    const Color color = outline->boss ? colors.danger : colors.accent;
    add_band(context.list, colors, Rect::around({overlay_middle, 52}, {width + 160, 88}), color);
    const std::string title = upper_case(title_of(world, *outline, context.say));
    const std::string heading = title.empty()   ? fmt::format("NEXT: WAVE {}", world.wave + 1)
                                : outline->boss ? fmt::format("NEXT: BOSS  ·  {}", title)
                                                : fmt::format("NEXT: {}", title);
    const std::string twist = twist_of(world, *outline, context.say);
    context.list.add(Label{heading,
                           {overlay_middle, 24},
                           fitted({17, true, 0.12F}, heading, width, measure),
                           colors.text,
                           Align::centre});
    context.list.add(Label{twist,
                           {overlay_middle, 85},
                           fitted({14}, twist, width, measure),
                           colors.warning,
                           Align::centre});
    draw_cast(context, *outline, twist.empty() ? 64 : 56);
}

} // namespace flakfall::view
