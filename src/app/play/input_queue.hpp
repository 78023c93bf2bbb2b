#pragma once

#include "sim/input.hpp"

#include <deque>

namespace flakfall {

/// Turns what a player does between ticks into one input a tick. No press is lost, and each keeps
/// the aim with which it was made.
class InputQueue {
public:
    void aim_at(Vec2 point) { resting_.aim_at(point); }

    void fire_best() { press().best_turret = true; }
    void fire_turret(int number) { press().fire_turret(number); }

    void pick(std::uint8_t offer) { press().pick = offer; }

    /// Forgets the presses that no tick has taken.
    void clear() { presses_.clear(); }

    PlayerInput take() {
        if (presses_.empty()) {
            return resting_;
        }
        const PlayerInput oldest = presses_.front();
        presses_.pop_front();
        return oldest;
    }

private:
    PlayerInput& press() { return presses_.emplace_back(resting_); }

    PlayerInput resting_;
    std::deque<PlayerInput> presses_;
};

} // namespace flakfall
