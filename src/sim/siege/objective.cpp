#include "sim/siege/medals.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {
namespace {

bool one_died(const World& world, Name prefab) {
    return prefab && std::ranges::any_of(world.events, [&](const Event& event) {
               return event.kind == EventKind::died && event.prefab == prefab;
           });
}

/// Each medal also asks for what the ones below it do.
int medal_for(const World& world, const Mission& mission) {
    const Goal done = achieved(world);
    const auto* missed = std::ranges::find_if_not(
        mission.goals, [&](const Goal& goal) { return meets(done, goal); });
    return static_cast<int>(missed - mission.goals.data());
}

} // namespace

void objective_system(World& world) {
    const Mission* mission = world.mission();
    if (mission == nullptr || world.outcome != Outcome::playing) {
        return;
    }
    const auto* waves = world.rule<Waves>();
    const bool failed = one_died(world, mission->protect);
    const bool destroyed = one_died(world, mission->destroy);
    const bool cleared = waves != nullptr && waves->phase >= WavePhase::tally;
    const bool time_is_up = mission->seconds > 0 && world.tick + 1 >= to_ticks(mission->seconds);
    if (!failed && !destroyed && !cleared && !time_is_up) {
        return;
    }
    world.medal = failed || (mission->destroy && !destroyed) ? 0 : medal_for(world, *mission);
    world.outcome = world.medal > 0 ? Outcome::won : Outcome::lost;
    world.report(world.medal > 0 ? EventKind::game_won : EventKind::game_lost);
}

} // namespace flakfall
