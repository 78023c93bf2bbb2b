#pragma once

#include "replay/playback.hpp"

namespace flakfall::play {

/// A replay that is played unseen beside a game, for its score. The two are aligned by time into
/// the same wave, so it does not matter who takes longer over a card.
class Rival {
public:
    /// `playback` and the game must both be at their first tick.
    explicit Rival(Playback playback);

    /// Advances the replay to the game's moment. Call after each of the game's ticks.
    void keep_up_with(const World& world);

    std::int64_t score() const;

private:
    struct Moment {
        int waves_begun = 0;
        std::int64_t ticks_into_wave = 0;

        friend auto operator<=>(const Moment&, const Moment&) = default;
    };

    struct Clock {
        int wave = 0;
        Moment moment{};

        void tick(const World& world);
    };

    Playback playback_;
    Clock own_;
    Clock game_;
};

} // namespace flakfall::play
