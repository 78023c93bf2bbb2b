#pragma once

#include "bot/bot.hpp"
#include "content/content.hpp"
#include "replay/playback.hpp"

#include <optional>
#include <vector>

namespace flakfall::play {

/// Finds out whether a friend's replay is a fair game of the stock rules, by playing its input
/// under those rules. Nothing else in the file is believed.
class GuestGame {
public:
    /// `stock` is the content without mods, and `lockable` are the cards that a new player lacks.
    GuestGame(const Content& stock, const Replay& claimed, const std::vector<Name>& lockable);

    /// Plays on for about a frame's time.
    void advance();

    bool is_checked() const { return fault_ || playback_->at_end(); }
    float progress() const { return playback_ ? playback_->progress() : 1; }

    /// Why the game cannot join a table.
    const std::optional<text::Phrase>& fault() const { return fault_; }

    /// The game as it was played here, with an id of its own. Only for a game that is checked and
    /// has no fault.
    Replay replay() const;

private:
    /// A bot that has played just as the replay has, so far.
    struct Suspect {
        Bot bot;
        int shots = 0;
    };

    void tick();

    std::optional<Playback> playback_;
    std::vector<Suspect> suspects_;
    std::optional<text::Phrase> fault_;
};

} // namespace flakfall::play
