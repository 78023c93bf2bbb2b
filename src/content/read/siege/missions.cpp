#include "content/read/siege/missions.hpp"

#include "content/read/overrides.hpp"
#include "sim/siege/waves.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

Mission read_mission(Reader& reader, const Rules& rules, Name name, const Node& definition) {
    Words other_keys{"extends", "sorties"};
    other_keys.insert(other_keys.end(), medal_names.begin(), medal_names.end());
    Mission mission = read_with_overrides<Mission>(reader, definition, {name}, other_keys);
    reader.for_each_table(
        definition.find("sorties"), [&](std::string_view key, const Node& sortie) {
            mission.sorties.push_back(reader.read<Sortie>(sortie, {.name = reader.names.add(key)}));
        });
    for (std::size_t medal = 0; medal < medal_names.size(); ++medal) {
        const Node* target = definition.find(medal_names[medal]);
        if (target == nullptr || target->is_removal()) {
            reader.missing(
                definition,
                fmt::format("{} has no {}", excerpt(definition.path), medal_names[medal]),
                fmt::format("Say what that medal takes, as in {}.cities = 3.", medal_names[medal]));
        } else if (reader.is_table(*target)) {
            mission.medal_targets[medal] = reader.read<MissionFigures>(*target);
        }
    }
    if (const ModeRules* mode = find_named(rules.modes, mission.mode);
        mode != nullptr && mode->director.find<Waves>() == nullptr) {
        reader.missing(*definition.find("mode"),
                       fmt::format("the mode of {} has no waves", excerpt(definition.path)),
                       "Name a mode that has, such as \"mission\".");
    }
    return mission;
}

} // namespace

void read_missions(Reader& reader, Rules& rules) {
    reader.for_each_definition("mission_set", [&](Name name, const Node& definition) {
        rules.mission_sets.push_back(reader.read<MissionSet>(definition, {name}, {"extends"}));
    });
    std::ranges::stable_sort(rules.mission_sets, {}, &MissionSet::rank);
    reader.for_each_definition("mission", [&](Name name, const Node& definition) {
        rules.missions.push_back(read_mission(reader, rules, name, definition));
    });
    std::ranges::stable_sort(rules.missions, {}, [&](const Mission& mission) {
        return std::pair{std::ranges::find(rules.mission_sets, mission.in_set, &MissionSet::name),
                         mission.rank};
    });
    reader.for_each_definition("twist", [&](Name name, const Node& definition) {
        rules.twists.push_back(read_with_overrides<Twist>(reader, definition, {name}, {"extends"}));
    });
}

} // namespace flakfall
