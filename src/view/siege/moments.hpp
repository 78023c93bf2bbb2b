#pragma once

#include "draw/cue.hpp"
#include "view/siege/moment.hpp"

#include <deque>
#include <optional>

namespace flakfall::view {

/// Notices a run's moments, and plays them one after another. They play over the running game, as
/// in a replay, unless someone calls `pass`.
class Moments {
public:
    void observe(const World& world, const Look& look, Cues& cues);

    /// Lets `seconds` of real time pass, and returns how many of them the game gets.
    double pass(double seconds, const Look& look, Cues& cues);

    /// Ends a moment that has stopped the game, or lets the game run at its usual speed under any
    /// other. Does nothing at first, so that a double click skips nothing.
    void skip();

    bool stops_the_game() const;
    /// The moment that is playing; null if there is none.
    const Moment* current() const { return waiting_.empty() ? nullptr : &waiting_.front(); }

private:
    void notice(const World& world, const Event& event);
    void age(float seconds, const Look& look, Cues& cues);

    std::deque<Moment> waiting_;
    std::optional<Name> place_; ///< Where the last tick was played.
    bool keeps_real_time_ = false;
    bool is_skipped_ = false;
};

} // namespace flakfall::view
