#pragma once

#include "core/vec2.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace flakfall {

constexpr int most_turrets = 32;
constexpr int most_players = 2;

/// What a player chooses between two waves.
struct Pick {
    enum class Kind {
        none,
        take,
        decline,
        reroll,
        buy,
        travel,
        purchase,
        reserve,
        banish,
        sell,
        improve,
        attack
    };

    Kind kind = Kind::none;
    int number = 0; ///< Which of several, from 1. `decline` and `reroll` leave it 0.

    static Pick take(int card) { return {Kind::take, card}; }
    static Pick decline() { return {Kind::decline}; }
    static Pick reroll() { return {Kind::reroll}; }
    static Pick buy(int ware) { return {Kind::buy, ware}; }
    static Pick travel(int place) { return {Kind::travel, place}; }
    static Pick purchase(int card) { return {Kind::purchase, card}; }
    static Pick reserve(int card) { return {Kind::reserve, card}; }
    static Pick banish(int card) { return {Kind::banish, card}; }
    static Pick sell(int slot) { return {Kind::sell, slot}; }
    static Pick improve(int city) { return {Kind::improve, city}; }
    /// 1 is the safer attack, and 2 the riskier.
    static Pick attack(int which) { return {Kind::attack, which}; }

    /// The index of what was picked, in its list.
    std::size_t index() const { return static_cast<std::size_t>(number - 1); }

    friend bool operator==(const Pick&, const Pick&) = default;
};

/// What one player does in one tick.
struct PlayerInput {
    static constexpr float steps_a_unit = 16;

    std::int32_t aim_x = 0; ///< The aim is in sixteenths of a field unit.
    std::int32_t aim_y = 0;
    std::uint32_t turrets = 0; ///< Bit 0 fires the leftmost turret.
    bool best_turret = false;  ///< Fires the turret that is best placed for the aim.
    Pick pick{};
    bool held = false; ///< True in every tick in which the trigger is down.
    bool special = false;

    Vec2 aim() const {
        return Vec2{static_cast<float>(aim_x), static_cast<float>(aim_y)} / steps_a_unit;
    }

    void aim_at(Vec2 point) {
        aim_x = static_cast<std::int32_t>(std::lround(point.x * steps_a_unit));
        aim_y = static_cast<std::int32_t>(std::lround(point.y * steps_a_unit));
    }

    void fire_turret(int number) { turrets |= 1U << (number - 1); }

    /// The next tick's input if the player does nothing new: only the aim and a held trigger stay.
    PlayerInput continued() const { return {.aim_x = aim_x, .aim_y = aim_y, .held = held}; }

    friend bool operator==(const PlayerInput&, const PlayerInput&) = default;
};

/// Every player's input for one tick, whether from a mouse, a keyboard, a pad, a bot or a script.
struct Input {
    std::array<PlayerInput, most_players> players{};

    /// An input in which every player aims at `point` and presses nothing.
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
