#include "view/siege/mission_words.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall {
namespace {

struct Demand {
    int Goal::*figure;
    const char* none; ///< For 0, where that is a demand.
    const char* one;
    const char* many;
};

constexpr std::array demands{
    Demand{&Goal::cities, "", "keep a city", "keep {} cities"},
    Demand{&Goal::turrets, "", "keep a turret", "keep {} turrets"},
    Demand{&Goal::kills, "", "shoot one down", "shoot down {}"},
    Demand{&Goal::chain, "", "hit something", "a chain of {}"},
    Demand{&Goal::score, "", "score a point", "{} points"},
    Demand{&Goal::power_ups, "", "collect a power-up", "{} power-ups"},
    Demand{&Goal::shots, "no shot", "one shot", "{} shots or fewer"},
    Demand{&Goal::damage, "no damage", "1 damage or less", "{} damage or less"},
    Demand{&Goal::seconds, "at once", "within a second", "within {} seconds"},
};

} // namespace

std::string title_of(const Mission& mission, const NameBook& names) {
    return mission.title ? std::string{names.spell(mission.title)}
                         : as_words(names.spell(mission.name));
}

std::string describe_objective(const Mission& mission, const NameBook& names) {
    const auto words = [&](Name prefab) { return lower_case(as_words(names.spell(prefab))); };
    std::string text =
        mission.objective ? std::string{names.spell(mission.objective)}
        : mission.destroy
            ? "Destroy the " + words(mission.destroy) + (mission.seconds > 0 ? " in time." : ".")
        : mission.seconds > 0 ? fmt::format("Hold out for {:g} seconds.", mission.seconds)
                              : "Clear the sky.";
    return mission.protect && !mission.objective
               ? text + " Protect the " + words(mission.protect) + "."
               : text;
}

std::string describe_goal(const Goal& goal, const Goal* done) {
    std::vector<std::string> parts;
    for (const Demand& demand : demands) {
        const int wanted = goal.*demand.figure;
        if (wanted != Goal{}.*demand.figure) {
            parts.push_back(fmt::format(fmt::runtime(wanted == 0   ? demand.none
                                                     : wanted == 1 ? demand.one
                                                                   : demand.many),
                                        with_commas(wanted)));
            parts.back() +=
                done != nullptr ? fmt::format(" ({})", with_commas(done->*demand.figure)) : "";
        }
    }
    return parts.empty() ? "Finish" : as_words(fmt::format("{}", fmt::join(parts, ", ")));
}

std::string describe_twist(const Twist& twist, const NameBook& names) {
    return fmt::format("{}:  {}", upper_case(as_words(names.spell(twist.name))),
                       names.spell(twist.text));
}

} // namespace flakfall
