#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

// A mode is a prefab for one unseen entity, the director. A rule is in force when the director has
// its component, so no system needs to know which mode it serves.

struct Mode {
    Vec2 field{1280, 720};
    float ground = 720;
    int turrets = 0;
    Name middle_turret{};
    Name outer_turret{};
    Name second_middle_turret{};
    Name second_outer_turret{};
    Name city{};
    Name place{};
    float room = 0;
    float shelter = 0;
    float skyline = 0;
    int edition = 1;
    int chain_limit = 1;
    int most_entities = 10000;
    int most_checks = 25'000'000;
    int most_in_a_row = 300;
    int missiles = 0;
    Vec2 aim_from{};
    Vec2 aim_to{10'000, 10'000};
    bool difficulties = true;
    bool listed = true;
    bool mix_parts = true;
    bool only_useful = true;
    bool reports_every_strike = true;
    bool stops_when_full = true;
    bool aims_flights = true;
    bool finishes_dives = true;
    bool arms_placed_turrets = true;

    /// Whether an enemy at `point` has yet to come into view, and so cannot be hit.
    bool shelters(Vec2 point) const {
        return shelter > 0 && (point.y < shelter || point.x < 0 || point.x > field.x);
    }
};

ComponentType mode_component();

} // namespace flakfall
