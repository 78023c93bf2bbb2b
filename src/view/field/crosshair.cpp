#include "view/field/crosshair.hpp"

#include "sim/components/special.hpp"
#include "view/field/dashes.hpp"
#include "view/lettering.hpp"

namespace flakfall::view {
namespace {

bool is_blocked(const TurretChoice& choice) {
    return choice.blocked_at && choice.refusal < Refusal::empty;
}

} // namespace

void draw_crosshair(const DrawContext& context, int player, Vec2 pointer,
                    const TurretChoice& choice) {

    const Look& look = context.look;
    const Vec2 size = Vec2{1, 1} * look.feel.crosshair;
    const Color own = context.world.sides() > 1 ? context.color_of(player) : look.colors.text;
    if (context.world.sides() > 1) {
        const Vec2 aside =
            context.world.mode_part<Special>() != nullptr ? Vec2{size.x / 2 + 17, 0} : size * 0.45F;
        add_shadowed(context.list, look.colors,
                     {std::to_string(player + 1), pointer - aside, {16, true}, own, Align::centre});
    }
    // Brief refusals, such as reloading, are not shown: the crosshair would only flicker.
    const bool helpless = choice.refusal >= Refusal::empty && choice.refusal != Refusal::cease_fire;
    context.list.add(Picture{
        .image = helpless ? look.images.crosshair_denied : look.images.crosshair,
        .position = pointer,
        .size = size,
        .tint = helpless             ? look.colors.danger
                : is_blocked(choice) ? look.colors.warning
                                     : own.faded(choice.refusal == Refusal::cease_fire &&
                                                         !context.world.is_choosing()
                                                     ? 0.5F
                                                     : 1),
    });
}

void draw_blocked_shot(const DrawContext& context, Vec2 aim, const TurretChoice& choice) {
    if (!is_blocked(choice)) {
        return;
    }
    constexpr float radius = 13;
    const Palette& colors = context.look.colors;
    const Vec2 burst = *choice.blocked_at;
    const Vec2 muzzle = next_muzzle(context.world, choice.turret, aim).tip;
    context.list.add(Stroke{move_toward(burst, muzzle, 150), move_toward(burst, muzzle, radius), 1,
                            colors.warning.faded(0), 2.5F, colors.warning.faded(0.9F)});
    add_dashes(context.list, move_toward(aim, burst, context.look.feel.crosshair / 2),
               move_toward(burst, aim, radius + 5), 1.5F, colors.warning.faded(0.5F));
    context.list.add(Ring{burst, radius + 1, radius + 1, colors.border.faded(0.6F)});
    context.list.add(Ring{burst, radius, 2.5F, colors.warning});
    for (const Vec2 arm : {Vec2{5, 5}, Vec2{5, -5}}) {
        context.list.add(Stroke{burst - arm, burst + arm, 2.5F, colors.warning});
    }
}

void draw_special_charge(const DrawContext& context, int player, Vec2 pointer) {
    const World& world = context.world;
    const auto* special = world.mode_part<Special>();
    if (special == nullptr || world.ceases_fire()) {
        return;
    }
    const Palette& colors = context.look.colors;
    const float charge =
        special->charge_of(world.play_state().turns ? world.play_state().turns->player : player);
    const float radius = context.look.feel.crosshair / 2 + 6;
    if (charge < 1) {
        context.list.add(Ring{pointer, radius, 2, colors.muted.faded(0.25F)});
        context.list.add(Ring{pointer, radius, 2, colors.reward.faded(0.6F), 360 * charge});
        return;
    }
    context.list.add(
        Ring{pointer, radius + 1, 3, colors.reward.faded(0.75F + 0.25F * context.pulse(1))});
    for (const float angle : {45.0F, 135.0F, 225.0F, 315.0F}) {
        const Vec2 way = direction_of(angle);
        context.list.add(
            Stroke{pointer + way * radius, pointer + way * (radius + 7), 4, colors.reward, 1});
    }
}

} // namespace flakfall::view
