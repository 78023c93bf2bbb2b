#include "sim/actions/spawn.hpp"
#include "sim/classic/prober.hpp"
#include "sim/classic/sky_count.hpp"
#include "sim/components/weapons.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

bool is_past(const Stepping& stepping, Vec2 position) {
    const Vec2 beyond = pixel_of(position).point() - stepping.target;
    return beyond.x * stepping.stride.x > 0 || beyond.y * stepping.stride.y > 0 ||
           stepping.stride == Vec2{};
}

void arrive(World& world, Entity entity, const Stepping& stepping) {
    const Vec2 where = pixel_of(world.position_of(entity)).point();
    spawn(world, stepping.bursts_into, where);
    if (!world.entities.has<Warhead>(entity)) {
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

} // namespace

void stepping_system(World& world) {
    const auto* barrage = world.rule<Barrage>();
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

} // namespace flakfall
