#pragma once

#include "platform/files/files.hpp"
#include "replay/playback.hpp"
#include "text/message.hpp"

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

    /// The ids of the stored games, the last saved first, whatever the clock said.
    std::vector<std::string> ids(Kind kind) const;
    /// The latest suspended run that no other copy of the game is playing. Free play, which has no
    /// waves, comes last.
    std::optional<std::string> run_to_continue() const;
    /// Reads a replay and its journal. Returns nothing if neither the file nor its backup can be
    /// read.
    std::optional<Replay> read(Kind kind, const std::string& id) const;
    std::optional<GameNotes> notes(Kind kind, const std::string& id) const;
    /// Opens a stored game for playback. A damaged file is set aside, and its backup is used.
    std::optional<Playback> open(Kind kind, const std::string& id, const Rules& local);

    /// Locks a run against other copies of the game until the result is dropped. Null if another
    /// copy has the lock.
    platform::OpenFile claim(const std::string& id) const;
    /// The `order` for a game that is saved now.
    std::int64_t next_order(Kind kind) const;

    /// What to tell the player if a game was not saved.
    using Fault = std::optional<text::Message>;

    // `write` and `append` may be called from another thread.
    Fault write(Kind kind, const Replay& replay) const;
    /// Adds a part to the journal of the suspended run that ends at `from`.
    Fault append(const ReplayEnd& from, const Replay& part) const;

    /// Whether `append` can be used for a run. If not, `write` must save the run whole.
    bool has_room_in_journal(const std::string& id) const;

    /// Stores a finished game's replay, unless the game is already stored up to a later tick.
    /// Returns whether it is now stored, and reports why not.
    bool write_finished(const std::string& id, std::int64_t ticks, std::string_view bytes);

    // Hides an ended game's run from `ids` until the run can be closed. A won game can be played
    // on, so a run that has passed `last_tick` stays listed.
    void hide_run(const std::string& id, std::int64_t last_tick) { hidden_[id] = last_tick; }
    /// Removes an ended game's run, unless the run has been played on past `last_tick`.
    void close_run(const std::string& id, std::int64_t last_tick);

    /// Closes a run whose game has no better replay, and keeps its last save as the replay.
    void file_run_as_finished(const std::string& id);
    void remove_backups_of_run(const std::string& id) const;

    /// Removes old finished games, except those in `wanted` and those whose `order` is below
    /// `first`.
    void prune(const std::set<std::string>& wanted, std::int64_t first) const;

    /// Reports a problem, unless it repeats the previous one.
    void report(const Fault& fault);
    void forget_reports() { last_message_.reset(); }
    std::vector<text::Message> take_messages() { return std::exchange(messages_, {}); }

private:
    struct Listed {
        std::string id;
        std::int64_t order = 0;
        /// The file's time, which orders format 1 replays.
        std::filesystem::file_time_type written{};
        bool is_ours = false; ///< The file is a sound replay, and is named after its game's id.
    };

    std::vector<Listed> list(Kind kind) const;
    bool has_passed(Kind kind, const std::string& id, std::int64_t tick) const;
    void write_bytes(Kind kind, const std::string& id, std::string_view bytes) const;
    void remove(Kind kind, const std::string& id) const;
    Fault try_writing(Kind kind, const std::function<void()>& write) const;
    /// Puts the backup in the place of a damaged or missing file. False if both are damaged.
    bool mend(const std::filesystem::path& path);
    std::filesystem::path folder_of(Kind kind) const;
    std::filesystem::path path_of(Kind kind, const std::string& id) const;

    std::optional<std::filesystem::path> folder_;
    /// The last tick of each hidden run's game, by id.
    std::map<std::string, std::int64_t> hidden_;
    std::vector<text::Message> messages_;
    std::optional<text::Message> last_message_;
};

} // namespace flakfall::storage
