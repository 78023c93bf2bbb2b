#include "sim/controllers/dive.hpp"

#include "core/accepts.hpp"
#include "sim/actions/abilities.hpp"
#include "sim/actions/aim.hpp"
#include "sim/actions/own_random.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/wind.hpp"

namespace flakfall {
namespace {

constexpr Name diving{"dive"};

void choose_dive_height(World& world, Entity entity) {
    auto& dive = world.entities.get<Dive>(entity);
    dive.height = random_of(world, entity).between(dive.heights.x, dive.heights.y);
}

void hunt(World& world, Entity entity) {
    auto& dive = world.entities.get<Dive>(entity);
    auto* gravity = world.entities.stored<Gravity>(entity);
    const bool is_locked_on = world.entities.has<Charge>(entity) && world.mode().finishes_dives;
    if (gravity == nullptr || dive.diving ||
        (!is_locked_on && descent_of(world, entity) < dive.height)) {
        return;
    }
    if (!world.entities.has<Charge>(entity)) {
        const Entity victim = choose_victim(world, entity);
        aim_at(world, entity,
               world.entities.alive(victim) ? world.position_of(victim)
                                            : landing_of(world, entity).where);
        world.entities.switch_to<Gravity>(entity, false);
        begin_charge(world, entity, diving, victim);
    }
    if (advance_charge(world, entity, diving)) {
        dive.diving = true;
        world.entities.switch_to<Gravity>(entity, true);
        const Vec2 landing = landing_of(world, entity).where;
        gravity->gained_speed = gravity->speed * (dive.boost - 1);
        if (world.mode_part<Wind>() != nullptr) {
            steer_to(world, entity, landing); // A quicker fall drifts less.
        }
        world.report(EventKind::fired, entity);
    }
}

} // namespace

ComponentType dive_component() {
    return describe<Dive>({
        .name = "dive",
        .help = "The settings of the dive controller.",
        .fields{
            setting<&Dive::heights>("heights", required(accepts::length()),
                                    "The highest and lowest point at which the entity stops to "
                                    "aim, from the top of the field."),
            setting<&Dive::boost>("boost", {"times", 1, 100},
                                  "Multiplies the falling speed during the dive."),
        },
    });
}

Controller dive_controller() {
    return {.key = "dive",
            .help = "Stops its fall to lock on to a target, then dives at it.",
            .needs = needing<Dive>(),
            .abilities = {"dive"},
            .on_spawn = choose_dive_height,
            .on_tick = hunt};
}

} // namespace flakfall
