#pragma once

#include "play/match.hpp"
#include "storage/records.hpp"

#include <functional>
#include <future>

namespace flakfall::app {

/// How a finished game stands among the others.
struct Placing {
    int rank = 0;          ///< In its table, from 1; 0 for none.
    bool new_best = false; ///< A best score, or a better medal.
};

/// Sees that one game is never lost: saves it as it goes, and files it when it ends.
class GameSaver {
public:
    /// A match without an id gets one. The replay is also written to `copy`, if that is given.
    GameSaver(storage::Records& records, play::Match& match, std::filesystem::path copy = {});
    GameSaver(const GameSaver&) = delete;
    GameSaver& operator=(const GameSaver&) = delete;
    ~GameSaver() { wait(); }

    /// Call it every frame. It saves every other second of play, on another thread.
    void save_if_due();
    /// Saves the game to this tick, and waits for it.
    void save_now();

    /// The same as one file, for a player who leaves. Says whether it was saved.
    bool suspend();
    /// Lets the suspended game be continued, here or by another copy.
    void let_go() { claim_.reset(); }
    /// Enters the game in the records, with what it adds to the career, and closes its run.
    Placing finish(const std::string& player_name, const storage::CareerRecord& deeds = {});

private:
    /// Gives work that any thread may do, and that says what went wrong.
    std::function<std::string()> prepare_save(bool whole);
    storage::Ending ending_of_game(const std::string& player_name,
                                   const storage::CareerRecord& deeds);
    bool settle(const std::string& fault);
    void wait();
    void claim();
    void write_copy();

    storage::Records& records_;
    play::Match& match_;
    std::filesystem::path copy_;
    platform::OpenFile claim_;
    std::int64_t saved_tick_;
    std::optional<ReplayEnd>
        on_disk_; ///< What the journal can go on from. Nothing after a failure.

    std::optional<GameNotes> suspended_; ///< Those of the one file, if nothing was saved since.
    std::int64_t order_ = 0;
    std::future<std::string> saving_;
};

} // namespace flakfall::app
