#pragma once

#include "sim/components/entry.hpp"
#include "sim/input.hpp"
#include "sim/rules/overrides.hpp"

namespace flakfall {

/// A row of identical attackers that a mission sends at a fixed time, on a fixed course.
struct Sortie {
    Name prefab{};
    float at = 0;
    Vec2 from{};
    float to = 0;
    Entry entry = Entry::any;
    int count = 1;
    float interval = 0;
    Vec2 from_step{};
    float to_step = 0;
    bool hint = false;
    Name name{}; ///< The sortie's key in its mission.
};

/// What a medal asks for, or what a game has achieved.
struct MissionFigures {
    /// As a limit on shots, damage or seconds, this figure allows any amount.
    static constexpr int no_limit = 1'000'000;

    std::int64_t cities = 0;
    std::int64_t turrets = 0;
    std::int64_t kills = 0;
    std::int64_t chain = 0;
    std::int64_t score = 0;
    std::int64_t power_ups = 0;
    std::int64_t shots = no_limit;
    std::int64_t damage = no_limit;
    std::int64_t seconds = no_limit;
};

/// A medal's rank is its place in this list, from 1; 0 is no medal.
inline constexpr std::array<std::string_view, 3> medal_names{"bronze", "silver", "gold"};

struct Mission {
    Name name{};
    Name in_set{};
    int rank = 0;
    Name title{};
    Name brief{};
    Name objective{};
    Name before{};
    Name after{};
    Name mode{};
    Name place{};
    int wave = 1;
    int seed = 1;
    Name battery{};
    int ammo = 0;
    Weights cards{};
    SmallList<int, most_turrets> turrets{};
    SmallList<int, most_turrets> cities{};
    float seconds = 0;
    Name protect{};
    Name destroy{};
    std::vector<Sortie> sorties{};
    std::array<MissionFigures, medal_names.size()> medal_targets{};
    Overrides overrides{};
};

struct MissionSet {
    Name name{};
    int rank = 0;
    Name title{};
    bool in_order = false;
};

template <>
const Fields& fields_of<Sortie>();
template <>
const Fields& fields_of<MissionFigures>();
template <>
const Fields& fields_of<Mission>();
template <>
const Fields& fields_of<MissionSet>();

} // namespace flakfall
