#pragma once

#include "sim/rules/difficulty.hpp"
#include "sim/rules/place.hpp"
#include "sim/rules/poster.hpp"
#include "sim/rules/status.hpp"
#include "sim/siege/attack.hpp"
#include "sim/siege/battery.hpp"
#include "sim/siege/family.hpp"
#include "sim/siege/mission.hpp"
#include "sim/siege/rewards.hpp"
#include "sim/siege/twist.hpp"

namespace flakfall {

struct ModeRules {
    Name name{};
    Blueprint director{};
    Overrides overrides{};
    Attack attack{};
    Poster poster{};
};

/// Everything from the data that a game reads. It does not change once it is loaded.
struct Rules {
    NameBook names;
    std::vector<Blueprint> prefabs;
    std::vector<Status> statuses;
    std::vector<ModeRules> modes;
    std::vector<Place> places; ///< By rank.
    std::vector<Formation> formations;
    std::vector<Difficulty> difficulties; ///< By rank.
    std::vector<Card> cards;
    std::vector<Family> families;
    std::vector<Battery> batteries; ///< By rank.
    std::vector<Alert> alerts;      ///< By level.
    std::vector<PowerUp> power_ups;
    std::vector<Twist> twists;
    std::vector<MissionSet> mission_sets; ///< By rank.
    std::vector<Mission> missions;        ///< By the rank of their set, then their own.

    /// The title that the loader made for each name that has no table to give one: a prefab, a
    /// family that only cards name, or a value on a card's line.
    std::map<Name, Name> default_titles;

    std::vector<Name> listed_places() const {
        std::vector<Name> listed;
        for (const Place& place : places) {
            if (place.listed) {
                listed.push_back(place.name);
            }
        }
        return listed;
    }

    Name default_title_of(Name name) const {
        const auto found = default_titles.find(name);
        return found != default_titles.end() ? found->second : name;
    }

    /// The title of any family that a card names, whether or not a table defines the family.
    Name title_of_family(Name name) const {
        const Family* family = find_named(families, name);
        return family != nullptr ? family->title : default_title_of(name);
    }
};

} // namespace flakfall
