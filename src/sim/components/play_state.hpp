#pragma once

#include "core/name.hpp"
#include "core/small_list.hpp"
#include "sim/input.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace flakfall {

constexpr std::size_t most_offers = 4;
constexpr std::size_t most_wares = 4;
constexpr std::size_t most_destinations = 2;
constexpr std::size_t most_slots = 12;
constexpr std::size_t most_jobs = 6;

/// A card that is sold for scrap beside the offers.
struct Ware {
    Name name{};
    int price = 0;
    /// How useful the ware is now; 1 is a turret's or city's full health restored. With 0 it
    /// cannot be bought.
    float need = 0;
};

/// The state of a game whose players take turns at the same turrets.
struct Turns {
    int player = 0; ///< Whose turn it is, from 0.
    std::array<std::int64_t, most_players> scores{};
};

/// On the director: what the rulesets have decided, in terms that shared code understands. Only
/// `play_state_system` writes it.
struct PlayState {
    bool counts_waves = false;
    bool cease_fire = false;
    bool sky_is_full = false; ///< No further shot may be fired.
    int score_multiplier = 1;
    int score_percent = 100;
    int threats_to_come = 0; ///< Planned for this wave, and not yet launched.
    std::optional<Turns> turns{};
    SmallList<Name, most_offers> offers{};        ///< The game waits for a pick among these.
    std::array<float, most_offers> offer_needs{}; ///< How useful each offer is now; 1 is usual.
    int offer_ticks = 0;                          ///< How long the present choice has been open.
    /// How well each offer suits the cards held, from 0 to 3.
    std::array<float, most_offers> offer_fits{};
    SmallList<Ware, most_wares> wares{};
    SmallList<Ware, most_jobs> improvements{}; ///< One for each city, from the left.
    std::optional<int> reroll_price{};
    // Each of these three is 0 if it is not to be had.
    std::array<int, most_offers> offer_prices{};
    int reserve_price = 0;
    int banish_price = 0;
    int slots = 0; ///< 0 if the hand has no limit.
    /// With `slots`: each card of the hand, what its sale pays, and how much it would be missed.
    SmallList<Ware, most_slots> hand{};
    std::array<bool, most_offers> offers_needing_room{};
    Name needs_room{};           ///< The offer that waits for a card of the hand to be sold.
    bool offers_attacks = false; ///< The game waits for the safer or the riskier attack.
    SmallList<Name, most_destinations> destinations{}; ///< The game waits for one of these places.
};

} // namespace flakfall
