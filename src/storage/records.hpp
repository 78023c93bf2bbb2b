#pragma once

#include "storage/career.hpp"
#include "storage/ending.hpp"
#include "storage/medals.hpp"
#include "storage/mission_shelf.hpp"
#include "storage/replay_store.hpp"
#include "storage/scores.hpp"

namespace flakfall::storage {

/// All that is kept of the player's games.
class Records {
public:
    /// Loads the records, and completes any endings whose saving was interrupted.
    explicit Records(const std::optional<std::filesystem::path>& folder);

    /// Enters a finished game everywhere, and closes its suspended run. Whatever cannot be saved
    /// now is saved by `save_unsaved`, or at the next start. `claim` keeps other copies of the game
    /// from the run until it is closed.
    void end_game(Ending ending, platform::OpenFile claim);

    /// Retries every save that failed.
    void save_unsaved();
    /// Takes in what other copies of the game have saved.
    void refresh();

    /// Whether a suspended run's game has been entered as finished, at that tick or a later one.
    bool has_ended(const GameNotes& run) const;

    /// Whether a game is one of the player's own.
    bool has_played(const GameNotes& game) const;

    /// Enters a friend's score, and keeps its replay.
    void add_guest(const ScoreTable& table, const ScoreEntry& entry, const Replay& replay);

    std::vector<text::Message> take_messages();

    Scores scores;
    Medals medals;
    Career career;
    MissionShelf missions;
    ReplayStore replays;

private:
    struct OpenEnding {
        Ending ending;
        platform::OpenFile claim;
        bool is_on_disk = false;
        bool has_replay = false; ///< Whether the replay is in replays/.
    };

    void enter(OpenEnding open);
    void save_replay(OpenEnding& open);
    void resume_endings();
    void close_ended_runs();

    EndingFiles ending_files_;
    std::vector<OpenEnding> open_endings_;
};

} // namespace flakfall::storage
