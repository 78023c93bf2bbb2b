#include "view/field/turret_panels.hpp"

#include "core/utf8.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/heat.hpp"
#include "sim/components/sprite.hpp"
#include "sim/step.hpp"

namespace flakfall::view {
namespace {

constexpr float pips_below = 28;
constexpr float label_below = 47;
constexpr Vec2 pip_size{6, 14};
constexpr float pip_step = 8;
constexpr int most_pips = 16;

void draw_ammo(const DrawContext& context, const Turret& turret, int shots, Vec2 centre,
               float width, Color color) {
    const float step = std::min(pip_step, width / static_cast<float>(std::max(turret.ammo, 1)));
    if (turret.ammo > most_pips || step < pip_step / 2) {
        context.list.add(Picture{.image = context.look.images.ammo,
                                 .position = centre - Vec2{12, 0},
                                 .size = pip_size,
                                 .tint = color});
        context.list.add(Label{std::to_string(shots), centre - Vec2{4, 0}, {17, true}, color});
        return;
    }
    const float whole_step = std::floor(step);
    for (int pip = 0; pip < turret.ammo; ++pip) {
        const float x =
            (static_cast<float>(pip) - static_cast<float>(turret.ammo - 1) / 2) * whole_step;
        context.list.add(Picture{.image = context.look.images.ammo,
                                 .position = centre + Vec2{x, 0},
                                 .size = {std::min(pip_size.x, whole_step - 1), pip_size.y},
                                 .tint = pip < shots ? color : context.look.colors.spent});
    }
}

void draw_heat(const DrawContext& context, const Heat& heat, Vec2 centre, float width) {
    const Palette& colors = context.look.colors;
    const Rect track = Rect::around(centre, {width, 6});
    const Color color =
        heat.overheated ? colors.danger : mix(colors.accent, colors.warning, heat.level / 100);
    context.list.add(Panel{track, colors.spent});
    context.list.add(Panel{{track.corner, {width * heat.level / 100, track.size.y}}, color});
}

void draw_highlight(const DrawContext& context, Vec2 foot, float width, Color accent) {
    context.glow(foot + Vec2{0, -16}, {width * 1.9F, width * 1.5F}, accent.faded(0.42F));
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 top = foot + Vec2{side * width / 2, 7};
        const Vec2 bottom = top + Vec2{0, label_below};
        context.list.add(Stroke{top, bottom, 2, accent});
        context.list.add(Stroke{top, top - Vec2{side * 7, 0}, 2, accent});
        context.list.add(Stroke{bottom, bottom - Vec2{side * 7, 0}, 2, accent});
    }
}

void draw_panel(const DrawContext& context, const RecentEvents& recent, Entity entity,
                bool chosen) {
    const EntityManager& entities = context.world.entities;
    const Palette& colors = context.look.colors;
    const auto& turret = entities.get<Turret>(entity);
    const auto& transform = entities.get<Transform>(entity);
    const auto* sprite = entities.try_get<Sprite>(entity);
    const float width =
        1.35F * (sprite != nullptr ? *sprite : Sprite{}).size.x * transform.full_scale();
    const Vec2 foot = context.position(transform);
    const bool destroyed = entities.has<Inert>(entity);
    const int shots = destroyed ? 0 : turret.ammo_left;
    const bool low = destroyed || (turret.cost > 0 && shots <= turret.low_ammo);

    const int player = player_of(context.world, entity);
    if (chosen) {
        draw_highlight(context, foot, width, context.color_of(player));
    }
    if (const float refused = recent.strength(context, entity, EventKind::refused); refused > 0) {
        context.glow(foot + Vec2{0, pips_below}, {width * 2, width}, colors.danger.faded(refused));
    }
    const auto* heat = destroyed ? nullptr : entities.try_get<Heat>(entity);
    if (heat == nullptr || turret.cost > 0) {
        draw_ammo(context, turret, shots, foot + Vec2{0, pips_below}, width - 4,
                  low ? colors.warning : context.color_of(player));
    }
    if (heat != nullptr) {
        draw_heat(context, *heat, foot + Vec2{0, turret.cost > 0 ? 4 : pips_below}, width - 16);
    }
    if (context.is_cramped) {
        return;
    }
    const text::Translator& say = context.say;
    std::string label = context.world.sides() > 1
                            ? say("P{player}|short for Player"_t, {{"player", player + 1}})
                        : turret.number > 0 ? say.number(turret.number)
                                            : "";
    if (low && width > 50) {
        label = upper_case(say(destroyed    ? "{turret}  down|destroyed"_t
                               : shots == 0 ? "{turret}  out|of shots"_t
                                            : "{turret}  low|on shots"_t,
                               {{"turret", label}}));
    } else if (heat != nullptr && heat->overheated) {
        label = upper_case(say("{turret}  hot"_t, {{"turret", label}}));
    }
    const Color color =
        low && shots == 0 ? colors.danger
        : low             ? colors.warning
        : chosen          ? colors.text
        : foot.y < context.world.mode().ground
            ? mix(colors.muted, colors.text, 0.6F) // Land is lighter than the ground.
            : colors.muted;
    context.list.add(
        Label{label, foot + Vec2{0, label_below}, {13, chosen || low}, color, Align::centre});
}

} // namespace

void draw_turret_panels(const DrawContext& context, const RecentEvents& recent,
                        std::span<const TurretChoice> choices) {
    context.world.entities.each_in_order<Turret, Transform>(
        [&](Entity entity, const Turret&, const Transform&) {
            draw_panel(context, recent, entity,
                       std::ranges::any_of(choices, [&](const TurretChoice& choice) {
                           return choice.turret == entity && choice.refusal == Refusal::none;
                       }));
        });
}

} // namespace flakfall::view
