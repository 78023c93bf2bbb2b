#include "sim/siege/objective.hpp"

#include "sim/actions/damage.hpp"
#include "sim/actions/players.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/components/city.hpp"
#include "sim/components/turret.hpp"
#include "sim/siege/medals.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/waves.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

bool one_died(const World& world, Name prefab) {
    return prefab && std::ranges::any_of(world.events, [&](const Event& event) {
               return event.kind == EventKind::died && event.prefab == prefab;
           });
}

/// The rank of the medal earned. Each medal also requires the targets of those below it.
int medal_for(const World& world, const Mission& mission) {
    const MissionFigures done = achieved(world);
    const auto missed = std::ranges::find_if_not(
        mission.medal_targets, [&](const MissionFigures& target) { return meets(done, target); });
    return static_cast<int>(missed - mission.medal_targets.begin());
}

void wear_down(World& world, const std::vector<Entity>& sites,
               const SmallList<int, most_turrets>& percents) {
    for (std::size_t place = 0; place < std::min(sites.size(), percents.size()); ++place) {
        if (const auto* health = world.entities.try_get<Health>(sites[place])) {
            deal_damage(world, sites[place], health->max * (100 - percents[place]) / 100, {});
        }
    }
}

} // namespace

const Mission* mission_of(const World& world) {
    return world.setup.mission ? find_named(world.rules->missions, world.setup.mission) : nullptr;
}

void prepare_mission(World& world) {
    const Mission* mission = mission_of(world);
    if (mission == nullptr) {
        return;
    }
    for (const Weight& card : mission->cards) {
        if (card.weight >= 1) {
            world.entities.ensure<TakenCards>(world.director)
                .list.push_back({card.name, static_cast<int>(card.weight)});
        }
    }
    refresh(world);
    wear_down(world, from_the_left<Turret>(world), mission->turrets);
    wear_down(world, from_the_left<City>(world), mission->cities);
    health_system(world);
}

void objective_system(World& world) {
    const Mission* mission = mission_of(world);
    if (mission == nullptr || world.outcome != Outcome::playing) {
        return;
    }
    const auto* waves = world.mode_part<Waves>();
    const bool failed = one_died(world, mission->protect);
    const bool destroyed = one_died(world, mission->destroy);
    const bool cleared = waves != nullptr && waves->phase >= WavePhase::tally;
    const bool time_is_up = mission->seconds > 0 && world.tick + 1 >= to_ticks(mission->seconds);
    if (!failed && !destroyed && !cleared && !time_is_up) {
        return;
    }
    const int medal = failed || (mission->destroy && !destroyed) ? 0 : medal_for(world, *mission);
    world.entities.ensure<Medal>(world.director).rank = medal;
    world.outcome = medal > 0 ? Outcome::won : Outcome::lost;
    world.report(medal > 0 ? EventKind::game_won : EventKind::game_lost);
}

} // namespace flakfall
