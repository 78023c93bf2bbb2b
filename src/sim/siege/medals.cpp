#include "sim/siege/medals.hpp"

#include "sim/components/city.hpp"
#include "sim/components/turret.hpp"

namespace flakfall {

MissionFigures achieved(const World& world) {
    const Statistics& statistics = world.statistics;
    return {.cities = world.entities.count<City>(Without<Inert>{}),
            .turrets = world.entities.count<Turret>(Without<Inert>{}),
            .kills = statistics.kills,
            .chain = statistics.longest_chain,
            .score = world.score,
            .power_ups = statistics.power_ups,
            .shots = statistics.shots,
            .damage = statistics.damage,
            .seconds = world.tick / ticks_per_second};
}

bool meets(const MissionFigures& done, const MissionFigures& wanted) {
    const auto is_within = [](std::int64_t figure, std::int64_t limit) {
        return figure <= limit || limit == MissionFigures::no_limit;
    };
    return done.cities >= wanted.cities && done.turrets >= wanted.turrets &&
           done.kills >= wanted.kills && done.chain >= wanted.chain && done.score >= wanted.score &&
           done.power_ups >= wanted.power_ups && is_within(done.shots, wanted.shots) &&
           is_within(done.damage, wanted.damage) && is_within(done.seconds, wanted.seconds);
}

} // namespace flakfall
