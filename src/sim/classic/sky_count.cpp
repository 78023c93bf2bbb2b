#include "sim/classic/sky_count.hpp"

#include "sim/components/weapons.hpp"

namespace flakfall {
namespace {

constexpr float parts = 256;

} // namespace

Vec2 in_256ths(Vec2 vector) {
    return Vec2{std::trunc(vector.x * parts), std::trunc(vector.y * parts)} / parts;
}

void aim_steps(Stepping& stepping, Vec2 from, Vec2 target) {
    const Pixel way = pixel_of(target) - pixel_of(from);
    const int steps = std::clamp(octagon_length(way), 1, stepping.longest);
    constexpr int whole = static_cast<int>(parts);
    stepping.target = pixel_of(target).point();
    stepping.stride = Pixel{way.x * whole / steps, way.y * whole / steps}.point() / parts;
    stepping.has_target = true;
}

float steps_a_second(const World& world, const Stepping& stepping) {
    const auto* barrage = stepping.paced ? world.rule<Barrage>() : nullptr;
    const int delay =
        barrage != nullptr && !barrage->rushing ? entry_for(barrage->delay, world.wave) : 0;
    return static_cast<float>(entry_for(stepping.steps, stepping.turret) * ticks_per_second) /
           (1 + static_cast<float>(delay) / parts);
}

SkyCount count_sky(const World& world) {
    const EntityManager& entities = world.entities;
    SkyCount sky;
    entities.each<Stepping>(Without<Inert>{}, [&](Entity entity, const Stepping& stepping) {
        if (stepping.paced) {
            ++(entities.has<Prober>(entity) ? sky.bombs : sky.missiles);
        }
    });
    entities.each<Pulse>(
        [&](const Pulse& pulse) { ++(pulse.from_shot ? sky.shot_blasts : sky.other_blasts); });
    sky.fliers = entities.count<Flier>(Without<Inert>{});
    sky.shots = entities.count<Shot>();
    return sky;
}

} // namespace flakfall
