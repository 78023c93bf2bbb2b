#pragma once

#include "sim/input.hpp"

#include <deque>

namespace flakfall::play {

/// Turns what a player does between ticks into one input a tick. No press is lost, and each keeps
/// the aim with which it was made.
class InputQueue {
public:
    void aim_at(Vec2 point) { aim_ = point; }

    void fire_best() { press().best_turret = true; }
    void fire_turret(int number) { press().fire_turret(number); }

    void use_special() { press().special = true; }
    void hold(bool held) { held_ = held; }
    void pick(Pick choice) { press().pick = choice; }

    bool has_press() const { return !presses_.empty(); }

    /// Drops the presses that no tick has consumed, and releases the trigger.
    void clear() {
        presses_.clear();
        held_ = false;
    }

    PlayerInput take() {
        if (presses_.empty()) {
            // Only a shot needs the fractions of a unit, and a replay is far smaller without them.
            PlayerInput resting{.held = held_};
            resting.aim_at({std::round(aim_.x), std::round(aim_.y)});
            return resting;
        }
        PlayerInput oldest = presses_.front();
        oldest.held = held_;
        presses_.pop_front();
        return oldest;
    }

private:
    PlayerInput& press() {
        presses_.emplace_back().aim_at(aim_);
        return presses_.back();
    }

    Vec2 aim_;
    bool held_ = false;
    std::deque<PlayerInput> presses_;
};

} // namespace flakfall::play
