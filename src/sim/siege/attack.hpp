#pragma once

#include "sim/components/entry.hpp"
#include "sim/components/threat.hpp"
#include "sim/rules/overrides.hpp"
#include "sim/siege/rewards.hpp"

#include <optional>

namespace flakfall {

/// A threat that waves spend their budget on.
struct RosterEntry {
    Name name{}; ///< The prefab.
    int from = 1;
    float weight = 1;
};

struct Wave {
    Name title{};
    float seconds = 0;
    float budget = 0;
    int salvo = 1;
    Name boss{};
    SmallList<Name, 8> bosses{};
    bool drawn = false;
    float twist = 0;
    bool choice = false;
    Entries entries{};
    Weights threats{};
    Weights formations{};
    Overrides overrides{};
};

/// What the seed may bring to a wave: an entry of the pool, or a twist.
struct Theme {
    Name name{};
    Name title{};
    Name text{};
    int from = 1;
    int to = 100'000;
    SmallList<Name, 8> not_in{};
    int scrap = 0;
    Rarity rarity = Rarity::common;
    Weights threats{};
    Weights formations{};
    Overrides overrides{};
};

/// A run of waves with overrides in common. It lasts until the next one begins.
struct Act {
    int from = 1;
    Name title{};
    Name place{};
    SmallList<Name, 16> places{};
    Overrides overrides{};
};

/// A mode's waves.
struct Attack {
    std::vector<RosterEntry> roster{};
    Weights supply{};
    Weights elite{};
    SmallList<int, 32> skip{}; ///< The loader leaves these waves out, and then empties the list.
    std::vector<Theme> pool{};
    std::vector<Theme> twists{};
    Overrides for_two{}; ///< Applied when two play side by side.
    std::vector<Act> acts{};
    std::vector<Wave> waves{};
    std::optional<Wave> endless{}; ///< Every wave after the list. Its overrides pile up.

    /// The act that wave `number` is in; null before the first act.
    const Act* act(int number) const {
        const Act* latest = nullptr;
        for (const Act& candidate : acts) {
            if (candidate.from <= number && (latest == nullptr || candidate.from > latest->from)) {
                latest = &candidate;
            }
        }
        return latest;
    }

    /// The wave with that number, from 1, or null if there is none.
    const Wave* wave(int number) const {
        if (number < 1) {
            return nullptr;
        }
        if (number <= static_cast<int>(waves.size())) {
            return &waves[static_cast<std::size_t>(number) - 1];
        }
        return endless ? &*endless : waves.empty() ? nullptr : &waves.back();
    }
};

enum class Anchor { target, left, right };

/// A row of identical threats within a formation.
struct Squad {
    Name prefab{};
    int count = 1;
    Anchor from = Anchor::target;
    float offset = 0;
    float spacing = 0;
    float delay = 0;
    float interval = 0;
};

struct Formation {
    Name name{};
    TargetKind aims_at = TargetKind::any;
    bool one_target = true;
    std::vector<Squad> squads{};
};

/// The prefabs that a table of threats and one of formations name.
std::vector<Name> named_by(const Weights& threats, const Weights& times,
                           const std::vector<Formation>& formations);

/// The prefabs that an attack launches.
std::vector<Name> sent_by(const Attack& attack, const std::vector<Formation>& formations);

template <>
const Fields& fields_of<RosterEntry>();
template <>
const Fields& fields_of<Wave>();
template <>
const Fields& fields_of<Theme>();
template <>
const Fields& fields_of<Act>();
template <>
const Fields& fields_of<Attack>();
template <>
const Fields& fields_of<Squad>();
template <>
const Fields& fields_of<Formation>();

} // namespace flakfall
