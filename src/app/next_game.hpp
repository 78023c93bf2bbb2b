#pragma once

#include "app/profile.hpp"
#include "play/game_choice.hpp"
#include "play/match.hpp"

namespace flakfall::app {

/// What the menus and the command line have chosen for the next game.
class NextGame {
public:
    /// `content` is followed as it is reloaded.
    NextGame(const std::shared_ptr<const Content>& content, const Profile& profile)
        : content_(content), profile_(profile) {}

    /// The game's setup. Locked cards are left out, unless a bot is to play.
    Setup setup() const;
    play::Match new_match() const;

    /// Chooses a game of the same kind as `played`, without a rival.
    void choose_like(const Setup& played);
    /// Goes back to the defaults where the content no longer has the chosen mode or difficulty.
    void forget_what_is_gone();

    /// The score table for a game of `wanted`, ignoring its mission.
    storage::ScoreTable table_of(play::GameChoice wanted) const;
    /// The score table that the next game will be entered in. Uses the battery last played if
    /// `choice` has none.
    storage::ScoreTable table() const;

    /// The file for the starting game's replay: `record`, then NAME-2, NAME-3... Empty without
    /// `record`.
    std::filesystem::path take_recording_path();

    play::GameChoice choice;
    /// A replay at its first tick. If set, the next game is an attempt to beat that replay.
    std::optional<Playback> rival;
    std::filesystem::path record; ///< The `--record` file, for a copy of the first game's replay.

private:
    const Rules& rules() const { return *content_->rules; }

    const std::shared_ptr<const Content>& content_;
    const Profile& profile_;
    int games_begun_ = 0;
};

std::uint64_t fresh_seed();

} // namespace flakfall::app
