#pragma once

#include "play/match.hpp"
#include "storage/records.hpp"

#include <functional>
#include <future>

namespace flakfall::app {

/// How a finished game stands among the others.
struct Placing {
    int rank = 0;          ///< The rank in the game's score table, from 1; 0 for none.
    bool new_best = false; ///< A best score, or a better medal.
};

/// Autosaves one game while it is played, and enters it in the records when it ends.
class GameSaver {
public:
    /// Gives the match an id if it has none. The replay is also written to `copy`, if that is
    /// given.
    GameSaver(storage::Records& records, play::Match& match, std::filesystem::path copy = {});
    GameSaver(const GameSaver&) = delete;
    GameSaver& operator=(const GameSaver&) = delete;
    ~GameSaver() { wait(); }

    /// Saves after every two seconds of play, on another thread. Call every frame.
    void save_if_due();
    /// Saves the game up to this tick, and waits for the write.
    void save_now();

    /// Saves the whole game as one file, for a player who is leaving. Returns whether it was saved.
    bool suspend();
    /// Releases the claim on the suspended run, so that this or another process can continue it.
    void let_go() { claim_.reset(); }
    /// Enters the game in the records, with what it adds to the career, and closes its run.
    Placing finish(const std::string& player_name, const storage::CareerRecord& deeds = {});

private:
    /// Returns a save task that any thread may run. The task returns an error message, or "".
    std::function<storage::ReplayStore::Fault()> prepare_save(bool whole);
    storage::Ending ending_of_game(const std::string& player_name,
                                   const storage::CareerRecord& deeds);
    bool settle(const storage::ReplayStore::Fault& fault);
    void wait();
    void claim();
    void write_copy();

    storage::Records& records_;
    play::Match& match_;
    std::filesystem::path copy_;
    platform::OpenFile claim_;
    std::int64_t saved_tick_;
    /// The end of what is saved, from which the journal continues. Unset after a failed save.
    std::optional<ReplayEnd> on_disk_;

    /// The game's notes at the last `suspend`, until the next save.
    std::optional<GameNotes> suspended_;
    std::int64_t order_ = 0;
    std::future<storage::ReplayStore::Fault> saving_;
};

} // namespace flakfall::app
