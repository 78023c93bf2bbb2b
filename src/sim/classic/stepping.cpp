#include "sim/classic/stepping.hpp"

#include "core/accepts.hpp"
#include "core/octagon.hpp"
#include "sim/actions/limits.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/classic/barrage.hpp"
#include "sim/classic/prober.hpp"
#include "sim/components/target.hpp"
#include "sim/components/turret.hpp"
#include "sim/components/warhead.hpp"

namespace flakfall {
namespace {

constexpr float parts = 256; // Units and ticks are both divided into 256ths.

bool is_past(const Stepping& stepping, Vec2 position) {
    const Vec2 beyond = pixel_of(position).point() - stepping.target;
    return beyond.x * stepping.stride.x > 0 || beyond.y * stepping.stride.y > 0 ||
           stepping.stride == Vec2{};
}

void arrive(World& world, Entity entity, const Stepping& stepping) {
    const Vec2 where = pixel_of(world.position_of(entity)).point();
    spawn(world, stepping.bursts_into, where);
    if (!world.entities.has<Warhead>(entity) || !afford_scan<Target>(world)) {
        remove_entity(world, entity);
        return;
    }
    Impact& impact = world.entities.add(entity, Impact{{}, where});
    world.entities.each_in_order<Target>([&](Entity site, Target&) {
        impact.victim =
            pixel_of(world.position_of(site)).point() == stepping.target ? site : impact.victim;
    });
}

void take_steps(World& world, Entity entity, Vec2& position, Stepping& stepping) {
    if (!stepping.has_target) {
        aim_steps(stepping, position, {position.x, world.mode().ground});
    }
    for (int left = entry_for(stepping.steps, stepping.turret); left > 0; --left) {
        if (const std::optional<Vec2> sidestep = find_way_round(world, entity)) {
            position += *sidestep;
            aim_steps(stepping, position, stepping.target);
            continue;
        }
        position += stepping.stride;
        if (is_past(stepping, position)) {
            arrive(world, entity, stepping);
            return;
        }
    }
}

void aim_stepping(World& world, Entity entity, Vec2 target) {
    auto& stepping = world.entities.get<Stepping>(entity);
    if (const auto* shot = world.entities.try_get<Shot>(entity);
        shot != nullptr && !stepping.has_target) {
        const auto* turret = world.entities.try_get<Turret>(shot->turret);
        stepping.turret = turret != nullptr ? turret->number : 1;
    }
    aim_steps(stepping, world.position_of(entity), target);
}

Ballistics stepping_ballistics(const void* component, int turret) {
    const auto& stepping = *static_cast<const Stepping*>(component);
    return {static_cast<float>(entry_for(stepping.steps, turret) * ticks_per_second),
            stepping.bursts_into};
}

Vec2 stepping_velocity(const World& world, Entity entity) {
    const auto& stepping = world.entities.get<Stepping>(entity);
    return stepping.stride * steps_a_second(world, stepping);
}

} // namespace

ComponentType stepping_component() {
    return describe<Stepping>({
        .name = "stepping",
        .help = "Goes to its target in steps of about a unit, and bursts once it is past. With "
                "a warhead it strikes the target.",
        .fields{
            setting<&Stepping::steps>(
                "steps", {"a tick", 1, 100},
                "The steps taken in a tick. A shot from the first turret uses the first number, "
                "from the second turret the second, and so on."),
            setting<&Stepping::paced>(
                "paced", {},
                "Whether the entity is an attacker, which steps only when the barrage lets it."),
            setting<&Stepping::longest>(
                "longest", {"units", 1, 100'000},
                "The most steps to the target. A longer way is covered in longer steps."),
            setting<&Stepping::bursts_into>("bursts_into", name_of("prefab"),
                                            "The prefab spawned on arrival."),
            look<&Stepping::mark>("mark", name_of("image"), "The image drawn at the target."),
            state<&Stepping::target>("target", accepts::position(),
                                     "The point that the entity is heading for."),
        },
        .traits{
            .aim = aim_stepping, .ballistics = stepping_ballistics, .velocity = stepping_velocity},
    });
}

void stepping_system(World& world) {
    const auto* barrage = world.mode_part<Barrage>();
    for (const bool attackers : {false, true}) {
        if (attackers && barrage != nullptr && !barrage->attackers_step) {
            return;
        }
        world.entities.each_in_order<Transform, Stepping>(
            Without<Inert>{}, [&](Entity entity, Transform& transform, Stepping& stepping) {
                if (stepping.paced == attackers) {
                    take_steps(world, entity, transform.position, stepping);
                }
            });
    }
}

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
    const auto* barrage = stepping.paced ? world.mode_part<Barrage>() : nullptr;
    const int delay =
        barrage != nullptr && !barrage->rushing ? entry_for(barrage->delay, world.wave) : 0;
    return static_cast<float>(entry_for(stepping.steps, stepping.turret) * ticks_per_second) /
           (1 + static_cast<float>(delay) / parts);
}

} // namespace flakfall
