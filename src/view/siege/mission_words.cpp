#include "view/siege/mission_words.hpp"

#include <cmath>

namespace flakfall::view {
namespace {

/// The phrases for one of a medal's figures.
struct Demand {
    std::int64_t MissionFigures::*figure;
    text::Phrase asked;
    text::Phrase standing;
    // Only a limit, such as one on shots, has phrases for a target of 0.
    text::Phrase asked_at_zero = asked;
    text::Phrase standing_at_zero = standing;
};

constexpr std::array demands{
    Demand{&MissionFigures::cities, "Save {count} cities"_t.or_one("Save a city"),
           "Cities {done}, need {target}"_t},
    Demand{&MissionFigures::turrets, "Save {count} turrets"_t.or_one("Save a turret"),
           "Turrets {done}, need {target}"_t},
    Demand{&MissionFigures::kills, "Shoot down {count} threats"_t.or_one("Shoot down a threat"),
           "Kills {done}/{target}"_t},
    Demand{&MissionFigures::chain, "Set off a chain of {count}"_t.or_one("Hit something"),
           "Chain {done}/{target}"_t},
    Demand{&MissionFigures::score, "Score {count} points"_t.or_one("Score a point"),
           "Points {done}/{target}"_t},
    Demand{&MissionFigures::power_ups, "Collect {count} power-ups"_t.or_one("Collect a power-up"),
           "Power-ups {done}/{target}"_t},
    Demand{&MissionFigures::shots, "Fire at most {count} shots"_t.or_one("Fire only one shot"),
           "Shots {done}, limit {target}"_t, "Fire no shots"_t, "No shots: {done} fired"_t},
    Demand{&MissionFigures::damage, "Take at most {count} damage"_t,
           "Damage {done}, limit {target}"_t, "Take no damage"_t, "No damage: {done} taken"_t},
    Demand{&MissionFigures::seconds,
           "Finish within {count} seconds"_t.or_one("Finish within a second"),
           "Time {done} s, limit {target} s"_t, "Finish at once"_t},
};

} // namespace

std::string describe_objective(const Mission& mission, const text::Translator& say) {
    if (mission.objective) {
        return say(mission.objective);
    }
    if (mission.seconds <= 0) {
        return say("Clear the sky."_t);
    }
    return say("Hold out for {count} seconds."_t.or_one("Hold out for a second."),
               {mission.seconds == std::round(mission.seconds)
                    ? text::Argument{"count", std::lround(mission.seconds)}
                    : text::Argument{"count", say.decimal(mission.seconds, 2)}});
}

std::string describe_medal_target(const MissionFigures& target, const text::Translator& say,
                                  const MissionFigures* done) {
    std::vector<std::string> parts;
    for (const Demand& demand : demands) {
        const std::int64_t wanted = target.*demand.figure;
        if (wanted == MissionFigures{}.*demand.figure) {
            continue;
        }
        parts.push_back(
            done != nullptr
                ? say(wanted == 0 ? demand.standing_at_zero : demand.standing,
                      {{"done", done->*demand.figure}, {"target", wanted}})
                : say(wanted == 0 ? demand.asked_at_zero : demand.asked, {{"count", wanted}}));
    }
    return parts.empty() ? say("Finish the mission"_t) : text::side_by_side(parts);
}

std::string describe_twist(const Twist& twist, const text::Translator& say) {
    return say("{twist}: {effect}"_t, {{"twist", say(twist.title)}, {"effect", say(twist.text)}});
}

text::Phrase medal_title(int medal) {
    return medal <= 1 ? "Bronze"_t : medal == 2 ? "Silver"_t : "Gold"_t;
}

} // namespace flakfall::view
