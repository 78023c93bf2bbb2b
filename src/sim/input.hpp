#pragma once

#include "core/vec2.hpp"

#include <array>
#include <cstdint>

namespace flakfall {

constexpr int most_turrets = 32;
constexpr int most_players = 2;

/// What one player does in one tick.
struct PlayerInput {
    static constexpr float steps_a_unit = 16;
    static constexpr std::uint8_t decline = 255; ///< As a pick, takes none of the offers.
    static constexpr std::uint8_t reroll = 200;  ///< As a pick, buys other offers.
    static constexpr std::uint8_t first_ware =
        201; ///< As a pick, buys that; the next ware is one higher.

    std::int32_t aim_x = 0; ///< In 1/16 units.
    std::int32_t aim_y = 0;
    std::uint32_t turrets = 0; ///< Bit 0 fires the leftmost turret.
    bool best_turret = false;
    std::uint8_t pick = 0; ///< The offer taken, from 1.
    bool held = false;     ///< The trigger is down, in every tick for as long as it is.
    bool special = false;

    Vec2 aim() const {
        return Vec2{static_cast<float>(aim_x), static_cast<float>(aim_y)} / steps_a_unit;
    }

    void aim_at(Vec2 point) {
        aim_x = static_cast<std::int32_t>(std::lround(point.x * steps_a_unit));
        aim_y = static_cast<std::int32_t>(std::lround(point.y * steps_a_unit));
    }

    void fire_turret(int number) { turrets |= 1U << (number - 1); }

    /// The same aim and trigger, with no new press.
    PlayerInput continued() const { return {.aim_x = aim_x, .aim_y = aim_y, .held = held}; }

    friend bool operator==(const PlayerInput&, const PlayerInput&) = default;
};

/// All that a mouse, a keyboard, a bot or a script tells the game.
struct Input {
    std::array<PlayerInput, most_players> players{};

    /// Every player aiming at one point, with nothing pressed.
    static Input aiming_at(Vec2 point) {
        Input input;
        for (PlayerInput& player : input.players) {
            player.aim_at(point);
        }
        return input;
    }

    friend bool operator==(const Input&, const Input&) = default;
};

} // namespace flakfall
