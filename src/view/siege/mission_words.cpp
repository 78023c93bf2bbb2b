#include "view/siege/mission_words.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::view {
namespace {

/// The format strings for one of a medal's figures. {0} is the target, and {1} the player's figure.
struct Demand {
    std::int64_t MissionFigures::*figure;
    const char* none; ///< For a target of 0; empty where 0 requires nothing.
    const char* one;
    const char* many;
    const char* standing;
    const char* standing_at_none = "";
};

constexpr std::array demands{
    Demand{&MissionFigures::cities, "", "Save a city", "Save {0} cities", "Cities {1}, need {0}"},
    Demand{&MissionFigures::turrets, "", "Save a turret", "Save {0} turrets",
           "Turrets {1}, need {0}"},
    Demand{&MissionFigures::kills, "", "Shoot down a threat", "Shoot down {0} threats",
           "Kills {1}/{0}"},
    Demand{&MissionFigures::chain, "", "Hit something", "Set off a chain of {0}", "Chain {1}/{0}"},
    Demand{&MissionFigures::score, "", "Score a point", "Score {0} points", "Points {1}/{0}"},
    Demand{&MissionFigures::power_ups, "", "Collect a power-up", "Collect {0} power-ups",
           "Power-ups {1}/{0}"},
    Demand{&MissionFigures::shots, "Fire no shots", "Fire only one shot", "Fire at most {0} shots",
           "Shots {1}, limit {0}", "No shots: {1} fired"},
    Demand{&MissionFigures::damage, "Take no damage", "Take at most 1 damage",
           "Take at most {0} damage", "Damage {1}, limit {0}", "No damage: {1} taken"},
    Demand{&MissionFigures::seconds, "Finish at once", "Finish within a second",
           "Finish within {0} seconds", "Time {1} s, limit {0} s", "Time {1} s, limit 0 s"},
};

std::string describe_task(const Mission& mission, const NameBook& names) {
    const std::string target = lower_case(as_words(names.spell(mission.destroy)));
    if (mission.destroy) {
        return mission.seconds > 0 ? fmt::format("Destroy the {} in time.", target)
                                   : fmt::format("Destroy the {}.", target);
    }
    return mission.seconds == 1  ? "Hold out for a second."
           : mission.seconds > 0 ? fmt::format("Hold out for {:g} seconds.", mission.seconds)
                                 : "Clear the sky.";
}

} // namespace

std::string title_of(const Mission& mission, const NameBook& names) {
    return mission.title ? std::string{names.spell(mission.title)}
                         : as_words(names.spell(mission.name));
}

std::string describe_objective(const Mission& mission, const NameBook& names) {
    if (mission.objective) {
        return std::string{names.spell(mission.objective)};
    }
    return mission.protect ? fmt::format("{} Protect the {}.", describe_task(mission, names),
                                         lower_case(as_words(names.spell(mission.protect))))
                           : describe_task(mission, names);
}

std::string describe_medal_target(const MissionFigures& target, const MissionFigures* done) {
    std::vector<std::string> parts;
    for (const Demand& demand : demands) {
        const std::int64_t wanted = target.*demand.figure;
        if (wanted == MissionFigures{}.*demand.figure) {
            continue;
        }
        const char* asked = wanted == 0 ? demand.none : wanted == 1 ? demand.one : demand.many;
        const char* standing = wanted == 0 ? demand.standing_at_none : demand.standing;
        parts.push_back(fmt::format(fmt::runtime(done != nullptr ? standing : asked),
                                    with_commas(wanted),
                                    with_commas(done != nullptr ? done->*demand.figure : 0)));
    }
    return parts.empty() ? "Finish the mission" : fmt::format("{}", fmt::join(parts, " · "));
}

std::string describe_twist(const Twist& twist, const NameBook& names) {
    return fmt::format("{}: {}", as_words(names.spell(twist.name)), names.spell(twist.text));
}

} // namespace flakfall::view
