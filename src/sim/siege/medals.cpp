#include "sim/siege/medals.hpp"

#include "sim/components/city.hpp"
#include "sim/components/turret.hpp"

namespace flakfall {

Goal achieved(const World& world) {
    const auto capped = [](std::int64_t figure) {
        return static_cast<int>(std::min<std::int64_t>(figure, Goal::no_limit));
    };
    const Statistics& statistics = world.statistics;
    return {.cities = world.entities.count<City>(Without<Inert>{}),
            .turrets = world.entities.count<Turret>(Without<Inert>{}),
            .kills = statistics.kills,
            .chain = statistics.longest_chain,
            .score = capped(world.score),
            .power_ups = statistics.power_ups,
            .shots = capped(statistics.shots),
            .damage = capped(statistics.damage),
            .seconds = capped(world.tick / ticks_per_second)};
}

bool meets(const Goal& done, const Goal& wanted) {
    return done.cities >= wanted.cities && done.turrets >= wanted.turrets &&
           done.kills >= wanted.kills && done.chain >= wanted.chain && done.score >= wanted.score &&
           done.power_ups >= wanted.power_ups && done.shots <= wanted.shots &&
           done.damage <= wanted.damage && done.seconds <= wanted.seconds;
}

} // namespace flakfall
