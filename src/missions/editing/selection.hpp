#pragma once

#include "missions/editing/draft.hpp"

#include <compare>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall::missions {

/// One thing in a draft, by its place in its list.
struct Thing {
    enum class Kind { sortie, land, turret, city };

    Kind kind = Kind::sortie;
    std::size_t index = 0;

    friend auto operator<=>(const Thing&, const Thing&) = default;
};

using Selection = std::set<Thing>;

// The limits of what the editor makes. A file that is written by hand may have more sorties.
constexpr std::size_t most_sorties = 1000;
constexpr float latest_sortie = 480; ///< In seconds, so that a win fits in a share code.

constexpr float grid_units = 10;
constexpr float grid_seconds = 0.1F;

/// The nearest multiple of `step`, with no more decimals than a person would write.
float snapped(float value, float step);

/// The first of `STEM_1`, `STEM_2`... that no record has.
template <typename Record>
Name unused_key(const std::vector<Record>& records, std::string_view stem, NameBook& names) {
    for (int number = 1;; ++number) {
        if (const std::string key = std::string{stem} + '_' + std::to_string(number);
            find_named(records, Name{key}) == nullptr) {
            return names.add(key);
        }
    }
}

std::vector<Post>& posts_of(Draft& draft, Thing::Kind kind);
const std::vector<Post>& posts_of(const Draft& draft, Thing::Kind kind);

/// The indices of the selected things of one kind.
std::vector<std::size_t> selected(const Selection& selection, Thing::Kind kind);

Selection everything_in(const Draft& draft);

/// Sets each turret and city down on the land or the ground beneath it, or on top of land that has
/// buried it.
void settle_posts(Draft& draft);

/// A sortie keeps its edge of the field, and a turret or a city its footing.
void move_things(Draft& draft, const Selection& selection, Vec2 by);

/// Makes the selected sorties later, or with less than 0 earlier. They keep their spacing.
void delay_sorties(Draft& draft, const Selection& selection, float seconds);

/// Flips things about the middle of the field.
void mirror_things(Draft& draft, const Selection& selection);

/// Moves things to the grid, and sorties to a tenth of a second.
void snap_things(Draft& draft, const Selection& selection);

/// Copies sorties and land where they are, as far as there is room. Returns the copies.
Selection copy_things(Draft& draft, const Selection& selection, NameBook& names);

/// One turret and one city always stay: a mission does without a city by making it a ruin.
void delete_things(Draft& draft, const Selection& selection);

/// Adds a turret or a city in the widest gap.
Thing add_post(Draft& draft, Thing::Kind kind);

} // namespace flakfall::missions
