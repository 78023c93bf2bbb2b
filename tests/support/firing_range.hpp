#pragma once

#include "core/angle.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/special.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/loading.hpp"

#include <functional>

namespace flakfall {

/// Stock Siege whose first wave does not begin, with things to shoot at that stand still. Each
/// family has five blank cards.
inline std::shared_ptr<const Rules> range_rules() {
    static const std::shared_ptr<const Rules> rules = [] {
        std::string toml = R"(
mode.siege.waves.opening = 600
prefab.dummy = { extends = "missile", gravity.speed = 0, explosion = false }
prefab.tough_dummy = { extends = "dummy", health.max = 10000 }
)";
        for (const Family& family : plain_content()->rules->families) {
            const std::string name{plain_content()->rules->names.spell(family.name)};
            for (const char number : std::string_view{"12345"}) {
                toml += "upgrade." + name + number + " = { families = ['" + name +
                        "'], set.mode.siege.tally.shot_points = 1 }\n";
            }
        }
        return content_of(toml)->rules;
    }();
    return rules;
}

inline World firing_range(std::string_view battery = "flak") {
    World world = new_game(range_rules(), {.mode = Name{"siege"}, .battery = Name{battery}});
    run(world, 1);
    return world;
}

/// The firing range's target point, over the middle city.
constexpr Vec2 bullseye{640, 300};

inline std::vector<Vec2> ring(float radius, int count = 12, Vec2 centre = bullseye) {
    std::vector<Vec2> places;
    repeat(count, [&] {
        places.push_back(centre + direction_of(360.0F * static_cast<float>(places.size()) /
                                               static_cast<float>(count)) *
                                      radius);
    });
    return places;
}

inline std::vector<Entity> place_all(World& world, std::string_view prefab,
                                     const std::vector<Vec2>& places) {
    std::vector<Entity> placed;
    for (const Vec2 where : places) {
        placed.push_back(place(world, prefab, where));
    }
    return placed;
}

inline int health_gone(const World& world, Entity entity) {
    const auto& health = world.entities.get<Health>(entity);
    return health.max - health.current;
}

inline void fire_from(World& world, int turret, Vec2 aim) {
    Input input = Input::aiming_at(aim);
    input.players[0].fire_turret(turret);
    step(world, input);
}

inline void use_special(World& world, Vec2 aim) {
    Input input = Input::aiming_at(aim);
    input.players[0].special = true;
    step(world, input);
}

/// What the player does on the range.
using Deed = std::function<void(World&)>;

/// Fires `count` shots at the bullseye, waiting for each to run its course.
inline Deed shots(int count) {
    return [=](World& world) {
        repeat(count, [&] {
            click(world, bullseye);
            run(world, 150);
        });
    };
}

/// Kills `count` dummies at the bullseye, each as link number `chain` of a chain.
inline Deed kills(int count, int chain = 1, const std::string& prefab = "dummy",
                  Vec2 where = bullseye) {
    return [=](World& world) {
        repeat(count, [&] {
            deal_damage(world, place(world, prefab, where), 1, {.chain = chain});
            run(world, 20);
        });
        run(world, 90);
    };
}

inline Deed waiting(int seconds) {
    return [=](World& world) { run(world, seconds * 60); };
}

/// Uses the special in a corner, where it hits nothing of interest.
inline Deed special_in_a_corner() {
    return [](World& world) {
        use_special(world, {200, 100});
        run(world, 120);
    };
}

/// The total damage that `deed` does to dummies put at `places`.
inline int harm_done(World& world, const Deed& deed, const std::vector<Vec2>& places) {
    const std::vector<Entity> dummies = place_all(world, "tough_dummy", places);
    deed(world);
    int harm = 0;
    for (const Entity dummy : dummies) {
        harm += health_gone(world, dummy);
    }
    return harm;
}

} // namespace flakfall
