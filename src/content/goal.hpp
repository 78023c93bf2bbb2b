#pragma once

#include "core/field.hpp"
#include "sim/rules/mode_list.hpp"

namespace flakfall {

/// What a goal counts. The values up to `alert` are measured in one run, and the rest over the
/// whole career.
enum class Feat {
    wave,
    score,
    chain,
    kills,
    cities,
    cards,
    evolutions,
    scrap,
    alert,
    batteries_played,
    batteries_won,
    bosses_beaten,
    threats_met,
    cards_seen,
    evolutions_made,
    medals,
    gold_medals,
    streak,
};

/// A `[goal.NAME]` table: something to achieve, and what it unlocks. Goals are no part of a game's
/// rules.
struct Goal {
    Name name{};
    int rank = 0;
    Name title{};
    Name text{};
    Name icon{};
    Feat counts = Feat::wave;
    int reach = 1;
    bool won = false;
    ModeList modes{};
    Name battery{};
    Name family{};
    SmallList<Name, 8> batteries{};
    SmallList<Name, 16> cards{};

    bool is_of_one_run() const { return counts <= Feat::alert; }
};

/// A `[codex.PREFAB]`: what the codex says of a threat or a boss.
struct CodexEntry {
    Name name{};
    Name title{};
    Name text{};
};

template <>
const Fields& fields_of<Goal>();
template <>
const Fields& fields_of<CodexEntry>();

} // namespace flakfall
