#include "play/game_choice.hpp"

#include "sim/siege/daily.hpp"

#include <chrono>

namespace flakfall::play {

Setup setup_for(const GameChoice& choice, const Rules& rules, Name usual_difficulty,
                std::uint64_t fresh_seed) {
    if (const Mission* mission = find_named(rules.missions, choice.mission)) {
        Setup setup{mission->mode,
                    static_cast<std::uint64_t>(mission->seed),
                    usual_difficulty,
                    mission->wave,
                    1,
                    mission->name};
        setup.place = choice.place;
        return setup;
    }
    const Blueprint& director = find_named(rules.modes, choice.mode)->director;
    const bool daily = director.find<Daily>() != nullptr;
    Setup setup{choice.mode,
                daily ? choice.date.value_or(date_at(seconds_since_1970()))
                      : choice.seed.value_or(fresh_seed),
                director.find<Mode>()->difficulties ? choice.difficulty : usual_difficulty,
                choice.wave.value_or(1),
                choice.players,
                {},
                choice.battery};
    setup.place = director.find<Mode>()->turrets > 0 ? choice.place : Name{};
    const Battery* battery = battery_of(rules, setup);
    setup.battery = battery != nullptr ? battery->name : Name{};
    setup.second_battery = choice.second_battery;
    const Battery* second = second_battery_of(rules, setup);
    setup.second_battery = second != nullptr ? second->name : Name{};
    if (battery != nullptr && !daily) {
        setup.alert = choice.alert;
        setup.locked = choice.locked;
    }
    return setup;
}

std::int64_t seconds_since_1970() {
    return std::chrono::duration_cast<std::chrono::seconds>(
               std::chrono::system_clock::now().time_since_epoch())
        .count();
}

} // namespace flakfall::play
