#include "storage/replay_store.hpp"

#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "replay/replay_file.hpp"
#include "storage/replay_files.hpp"
#include "storage/stored_file.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t latest_kept = 20;

std::optional<Replay> read_if_sound(const fs::path& path) {
    try {
        return unpack_replay(read_file(path, most_replay_mebibytes).value_or(""));
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

bool is_newer(const fs::path& path) {
    try {
        unpack_replay(read_file(path, most_replay_mebibytes).value_or(""));
    } catch (const std::runtime_error& error) {
        return dynamic_cast<const NewerReplay*>(&error) != nullptr;
    }
    return false;
}

} // namespace

fs::path ReplayStore::folder_of(Kind kind) const {
    return folder_ ? *folder_ / (kind == Kind::finished ? "replays" : "runs") : fs::path{};
}

fs::path ReplayStore::path_of(Kind kind, const std::string& id) const {
    return folder_of(kind) / to_path(id + ".replay").filename();
}

std::vector<std::string> ReplayStore::ids(Kind kind) const {
    std::set<std::pair<fs::file_time_type, std::string>, std::greater<>> files;
    std::error_code error;
    for (fs::directory_iterator next{folder_of(kind), error};
         !error && next != fs::directory_iterator{}; next.increment(error)) {
        if (std::error_code gone; next->path().extension() == ".replay") {
            files.emplace(next->last_write_time(gone), to_utf8(next->path().stem()));
        }
    }
    std::vector<std::string> found;
    std::ranges::transform(files, std::back_inserter(found),
                           [](const auto& file) { return file.second; });
    return found;
}

OpenFile ReplayStore::claim(const std::string& id) const {
    try {
        return folder_ ? try_lock_file(with_suffix(path_of(Kind::suspended, id), ".lock"))
                       : nullptr;
    } catch (const PlatformError&) {
        // Where nothing can be written, two copies cannot spoil each other's run.
        return OpenFile{std::tmpfile()};
    }
}

std::optional<std::string> ReplayStore::run_to_continue() const {
    for (const std::string& id : ids(Kind::suspended)) {
        if (claim(id) && !is_newer(path_of(Kind::suspended, id))) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<GameNotes> ReplayStore::notes(Kind kind, const std::string& id) const {
    std::optional<Replay> replay = read_if_sound(path_of(kind, id));
    replay = replay ? std::move(replay) : read_if_sound(with_suffix(path_of(kind, id), ".backup"));
    return replay ? std::optional{replay->notes} : std::nullopt;
}

std::optional<Playback> ReplayStore::open(Kind kind, const std::string& id, const Rules& local) {
    const fs::path path = path_of(kind, id);
    try {
        if (fs::exists(path) && !read_if_sound(path) && !is_newer(path)) {
            messages_.push_back(fmt::format("{} was damaged. It is kept as {}.", to_utf8(path),
                                            to_utf8(copy_aside(path).filename())));
            const std::optional<Replay> backup = read_if_sound(with_suffix(path, ".backup"));
            if (!backup) {
                fs::remove(path);
                return std::nullopt;
            }
            write_replay_file(path, *backup);
            messages_.back() += " Its backup is used instead.";
        }
        return open_replay_file(path, &local);
    } catch (const std::runtime_error& error) {
        messages_.emplace_back(error.what());
        return std::nullopt;
    }
}

std::string ReplayStore::write(Kind kind, const Replay& replay) const {
    if (!folder_) {
        return "The game was not saved: there is no home folder, as HOME is not set.";
    }
    try {
        const std::string bytes = pack_replay(replay);
        const fs::path path = path_of(kind, replay.notes.id);
        replace_file(path, bytes);
        replace_file(with_suffix(path, ".backup"), bytes);
        return "";
    } catch (const PlatformError& error) {
        return fmt::format(
            "The game was not saved: {}. Check the folder's permissions and free space.",
            error.what());
    }
}

void ReplayStore::remove(Kind kind, const std::string& id) const {
    for (const char* suffix : {"", ".backup", ".tmp", ".backup.tmp", ".lock"}) {
        if (std::error_code error; folder_) {
            fs::remove(with_suffix(path_of(kind, id), suffix), error);
        }
    }
}

void ReplayStore::prune(const std::set<std::string>& wanted) const {
    std::size_t later = 0;
    for (const std::string& id : ids(Kind::finished)) {
        // A file that the player put here, or a newer version's, is not ours to remove.
        const bool ours =
            wanted.contains(id) ||
            read_if_sound(path_of(Kind::finished, id)).value_or(Replay{}).notes.id == id;
        if (ours && ++later > latest_kept && !wanted.contains(id)) {
            remove(Kind::finished, id);
        }
    }
}

void ReplayStore::report(const std::string& message) {
    if (!message.empty() && std::exchange(last_message_, message) != message) {
        messages_.push_back(message);
    }
}

} // namespace flakfall
