#include "app/controls/stick_aim.hpp"

#include "sim/actions/damage.hpp"

namespace flakfall::app {
namespace {

constexpr float full_tilt = 0.95F; // Worn sticks do not reach 1.
// A tap of a key nudges the crosshair, and holding it gathers speed.
constexpr float first_key_speed = 0.25F;
constexpr float seconds_to_full_speed = 0.3F;
constexpr float near_share = 0.05F; // The aim assist's reach, as a share of the field's width.

bool is_near_threat(const World& world, Vec2 aim) {
    bool found = false;
    world.entities.each<Transform, Hitbox>(Without<Inert>{}, [&](const Transform& transform,
                                                                 const Hitbox& hitbox) {
        found = found || (hitbox.side == Side::enemy &&
                          distance(aim, transform.position) <
                              hit_radius(transform, hitbox) + near_share * world.mode().field.x);
    });
    return found;
}

} // namespace

Vec2 stick_response(Vec2 tilt, const storage::Settings& settings) {
    const float dead = static_cast<float>(settings.dead_zone) / 100;
    const float beyond = clamp01((length(tilt) - dead) / (full_tilt - dead));
    return normalized(tilt) * std::pow(beyond, static_cast<float>(settings.response_curve) / 100);
}

Vec2 StickAim::travel(const Push& push, Vec2 aim, float seconds, const World& world,
                      const storage::Settings& settings, const Feel& feel) {
    keys_held_ = push.keys == Vec2{} ? 0 : keys_held_ + seconds;
    const Vec2 wanted = stick_response(push.tilt, settings) +
                        normalized(push.keys) *
                            mix(first_key_speed, 1, clamp01(keys_held_ / seconds_to_full_speed));
    if (wanted == Vec2{}) {
        return {};
    }
    const float care = push.precise ? feel.precise_aim
                       : settings.slow_near_threats && is_near_threat(world, aim)
                           ? feel.aim_near_threats
                           : 1;
    const float speed =
        feel.aim_speed * world.mode().field.x * static_cast<float>(settings.sensitivity) / 100;
    return move_toward({}, wanted, 1) * (speed * care * seconds);
}

} // namespace flakfall::app
