#pragma once

#include "platform/files/files.hpp"
#include "replay/playback.hpp"

#include <functional>
#include <map>
#include <set>

namespace flakfall::storage {

/// The player's recorded games: finished ones in replays/, and suspended ones in runs/. Each is
/// ID.replay, with a backup. Whatever goes wrong becomes a message.
class ReplayStore {
public:
    enum class Kind { finished, suspended };

    explicit ReplayStore(std::optional<std::filesystem::path> folder)
        : folder_(std::move(folder)) {}

    /// The last one saved comes first, whatever the clock said.
    std::vector<std::string> ids(Kind kind) const;
    /// The latest suspended run that no other copy of the game is playing.
    std::optional<std::string> run_to_continue() const;
    /// With its journal. Nothing if neither the file nor its backup can be read.
    std::optional<Replay> read(Kind kind, const std::string& id) const;
    std::optional<GameNotes> notes(Kind kind, const std::string& id) const;
    /// A damaged file is set aside, and its backup is used.
    std::optional<Playback> open(Kind kind, const std::string& id, const Rules& local);

    /// Keeps other copies of the game from a run until the result is dropped. Null if it cannot.
    platform::OpenFile claim(const std::string& id) const;
    /// The `order` for a game that is saved now.
    std::int64_t next_order(Kind kind) const;

    // These two give what went wrong, if anything, and may be called from another thread.
    std::string write(Kind kind, const Replay& replay) const;
    /// Adds a part to the journal of the suspended run that ends at `from`.
    std::string append(const ReplayEnd& from, const Replay& part) const;

    /// If not, the run is to be written whole.
    bool has_room_in_journal(const std::string& id) const;

    /// Stores the bytes of a finished game's replay, unless the game is stored up to a later tick.
    /// Says whether it is stored now, and reports why not.
    bool write_finished(const std::string& id, std::int64_t ticks, std::string_view bytes);

    // A game that is won can be played on, so these two spare a run that has passed `last_tick`.
    /// Leaves the run of a game that has ended out of the lists, until it can be closed.
    void hide_run(const std::string& id, std::int64_t last_tick) { hidden_[id] = last_tick; }
    /// Removes the run of a game that has ended.
    void close_run(const std::string& id, std::int64_t last_tick);

    /// Closes a run whose game has no better replay, and keeps its last save as the replay.
    void file_run_as_finished(const std::string& id);
    void remove_backups_of_run(const std::string& id) const;

    /// Removes the finished games from the order `first` on that are neither among the latest nor
    /// `wanted`.
    void prune(const std::set<std::string>& wanted, std::int64_t first) const;

    /// Reports a problem, unless it repeats the previous one.
    void report(const std::string& message);
    void forget_reports() { last_message_.clear(); }
    std::vector<std::string> take_messages() { return std::exchange(messages_, {}); }

private:
    struct Listed {
        std::string id;
        std::int64_t order = 0;
        std::filesystem::file_time_type written{}; ///< Orders the games of format 1.
        bool is_ours = false; ///< It is sound, and has the name that the game gave it.
    };

    std::vector<Listed> list(Kind kind) const;
    bool has_passed(Kind kind, const std::string& id, std::int64_t tick) const;
    void write_bytes(Kind kind, const std::string& id, std::string_view bytes) const;
    void remove(Kind kind, const std::string& id) const;
    std::string try_writing(Kind kind, const std::function<void()>& write) const;
    /// Puts the backup in the place of a damaged or missing file. False if both are damaged.
    bool mend(const std::filesystem::path& path);
    std::filesystem::path folder_of(Kind kind) const;
    std::filesystem::path path_of(Kind kind, const std::string& id) const;

    std::optional<std::filesystem::path> folder_;
    std::map<std::string, std::int64_t> hidden_; ///< The last tick of each game, by id.
    std::vector<std::string> messages_;
    std::string last_message_;
};

} // namespace flakfall::storage
