#pragma once

#include "platform/files.hpp"
#include "replay/playback.hpp"

#include <set>

namespace flakfall {

/// The player's recorded games: finished ones in replays/, and suspended ones in runs/. Each is
/// ID.replay, with a backup. Whatever goes wrong becomes a message.
class ReplayStore {
public:
    enum class Kind { finished, suspended };

    explicit ReplayStore(std::optional<std::filesystem::path> folder)
        : folder_(std::move(folder)) {}

    /// The last one saved comes first.
    std::vector<std::string> ids(Kind kind) const;
    /// The latest suspended run that no other copy of the game is playing.
    std::optional<std::string> run_to_continue() const;
    /// Nothing if neither the file nor its backup can be read.
    std::optional<GameNotes> notes(Kind kind, const std::string& id) const;
    /// A damaged file is set aside, and its backup is used.
    std::optional<Playback> open(Kind kind, const std::string& id, const Rules& local);

    /// Keeps other copies of the game from a run until the result is dropped. Null if it cannot.
    OpenFile claim(const std::string& id) const;
    /// Gives what went wrong, if anything. It may be called from another thread.
    std::string write(Kind kind, const Replay& replay) const;
    void remove(Kind kind, const std::string& id) const;
    /// Removes the finished games that are neither among the latest nor `wanted`.
    void prune(const std::set<std::string>& wanted) const;

    /// Says each thing once, until another has been said.
    void report(const std::string& message);
    std::vector<std::string> take_messages() { return std::exchange(messages_, {}); }

private:
    std::filesystem::path folder_of(Kind kind) const;
    std::filesystem::path path_of(Kind kind, const std::string& id) const;

    std::optional<std::filesystem::path> folder_;
    std::vector<std::string> messages_;
    std::string last_message_;
};

} // namespace flakfall
