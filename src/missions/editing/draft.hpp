#pragma once

#include "missions/attempt.hpp"

#include <vector>

namespace flakfall::missions {

/// Where a turret or a city stands, and the percentage of its health that it starts with.
struct Post {
    Vec2 at;
    int health = 100;
};

/// A mission as the editor holds it. Its lists keep their order while things are moved.
struct Draft {
    Mission mission;
    Place place;
    Name chosen_place{}; ///< The place that `place` was last started afresh from, if any.
    std::vector<Post> turrets{};
    std::vector<Post> cities{};
    Vec2 field{};
    float ground = 0;

    /// The mission and the place as the loader would read them from the draft's file.
    Mission as_mission(const NameBook& names) const;
    Place as_place(const NameBook& names) const;
};

Draft draft_of(const PlayableMission& playable);

/// The mission that a draft now is, among the rules of `opened`.
PlayableMission playable_draft(const PlayableMission& opened, const NameBook& names,
                               const Draft& draft);

/// Replaces the draft's land, sites, sky and wind with those of one of the rules' places.
void start_place_from(const PlayableMission& opened, Name place, Draft& draft);

/// The same mission with threats that do no damage, so that its whole attack can be seen without a
/// shot.
PlayableMission made_harmless(const PlayableMission& playable);

/// Moves a draft to the mode with the special, or to the one without.
void give_special(Draft& draft, bool has_special);

} // namespace flakfall::missions
