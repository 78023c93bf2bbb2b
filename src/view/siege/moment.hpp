#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// A turning point of a run, which the game stops or slows to show.
struct Moment {
    enum class Kind { evolution, family_bonus, arrival, city_fall, last_boss };

    Kind kind = Kind::evolution;
    Name subject{}; ///< The card, the family, the place, the city's job or the boss.
    Vec2 where{};
    float age = 0; ///< In seconds.
};

/// How long a moment lasts, and how the game runs meanwhile.
struct MomentTiming {
    float seconds = 0;
    float pace = 1; ///< The game's speed, as a share of the usual.
};

constexpr MomentTiming timing_of(Moment::Kind kind) {
    switch (kind) {
    case Moment::Kind::evolution: return {4.2F, 0};
    case Moment::Kind::family_bonus: return {2.4F, 0};
    case Moment::Kind::arrival: return {1.5F, 0};
    case Moment::Kind::city_fall: return {1.5F, 0.35F};
    default: return {3.2F, 1}; // A boss's own effect slows the game.
    }
}

/// The ages at which an evolution's cards meet, and at which the turrets fire.
constexpr float fusion_at = 0.8F;
constexpr float volley_at = 2.3F;

void draw_moment(const DrawContext& field, const DrawContext& overlay, TextMeasure& measure,
                 const Moment& moment);

} // namespace flakfall::view
