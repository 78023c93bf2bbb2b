#include "storage/replay_store.hpp"

#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files/native_files.hpp"
#include "platform/files/paths.hpp"
#include "replay/replay_file.hpp"
#include "storage/replay_files.hpp"
#include "storage/stored_file.hpp"

#include <fmt/format.h>

namespace flakfall::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t latest_kept = 20;

/// A journal's size limit in bytes, which takes more than 12 hours of play to reach.
constexpr std::uintmax_t longest_journal = 32 << 20;

/// The cap on `GameNotes::order`, so that adding 1 to a file's value cannot overflow.
constexpr std::int64_t last_order = std::int64_t{1} << 60;

std::optional<Replay> read_if_sound(const fs::path& path) {
    try {
        return unpack_replay(platform::read_file(path, most_replay_mebibytes).value_or(""));
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

bool is_newer(const fs::path& path) {
    try {
        unpack_replay(platform::read_file(path, most_replay_mebibytes).value_or(""));
    } catch (const std::runtime_error& error) {
        return dynamic_cast<const NewerReplay*>(&error) != nullptr;
    }
    return false;
}

/// Whether a replay file is damaged or missing. Throws if the file cannot be read, which proves no
/// damage.
bool is_damaged(const fs::path& path) {
    try {
        unpack_replay(platform::read_file(path, most_replay_mebibytes).value_or(""));
    } catch (const ReplayError& error) {
        return dynamic_cast<const NewerReplay*>(&error) == nullptr;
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

std::vector<ReplayStore::Listed> ReplayStore::list(Kind kind) const {
    std::vector<Listed> games;
    for (const fs::path& file : platform::list_folder(folder_of(kind))) {
        if (file.extension() == ".replay") {
            Listed& game =
                games.emplace_back(Listed{to_utf8(file.stem()), 0, platform::time_written(file)});
            const std::optional<Replay> sound = read_if_sound(file);
            game.is_ours = sound && sound->notes.id == game.id;
            // A damaged game keeps its place, so that Continue finds and mends it.
            const GameNotes notes =
                sound ? sound->notes
                      : read_if_sound(with_suffix(file, ".backup")).value_or(Replay{}).notes;
            game.order =
                notes.id == game.id ? std::clamp<std::int64_t>(notes.order, 0, last_order) : 0;
        }
    }
    std::ranges::sort(games, [](const Listed& a, const Listed& b) {
        return std::tie(a.order, a.written, a.id) > std::tie(b.order, b.written, b.id);
    });
    return games;
}

std::vector<std::string> ReplayStore::ids(Kind kind) const {
    std::vector<std::string> found;
    std::ranges::transform(list(kind), std::back_inserter(found), &Listed::id);
    std::erase_if(found, [&](const std::string& id) {
        return kind == Kind::suspended && hidden_.contains(id) &&
               !has_passed(kind, id, hidden_.at(id));
    });
    return found;
}

std::int64_t ReplayStore::next_order(Kind kind) const {
    const std::vector<Listed> games = list(kind);
    return games.empty() ? 1 : games.front().order + 1;
}

platform::OpenFile ReplayStore::claim(const std::string& id) const {
    try {
        platform::make_private_folder(folder_of(Kind::suspended));
        return folder_ ? platform::try_lock_file(with_suffix(path_of(Kind::suspended, id), ".lock"))
                       : nullptr;
    } catch (const platform::PlatformError&) {
        // Where nothing can be written, two copies cannot spoil each other's run.
        return platform::OpenFile{platform::open_null_device()};
    }
}

std::optional<std::string> ReplayStore::run_to_continue() const {
    std::optional<std::string> latest;
    for (const std::string& id : ids(Kind::suspended)) {
        if (!claim(id) || is_newer(path_of(Kind::suspended, id))) {
            continue;
        }
        // A run that cannot be read is offered, so that the player is told.
        if (const std::optional<GameNotes> run = notes(Kind::suspended, id);
            !run || run->wave > 0) {
            return id;
        }
        latest = latest.value_or(id);
    }
    return latest;
}

std::optional<Replay> ReplayStore::read(Kind kind, const std::string& id) const {
    std::optional<Replay> replay = read_if_sound(path_of(kind, id));
    replay = replay ? std::move(replay) : read_if_sound(with_suffix(path_of(kind, id), ".backup"));
    try {
        return replay ? std::optional{with_journal(std::move(*replay), path_of(kind, id))}
                      : std::nullopt;
    } catch (const platform::PlatformError&) {
        return std::nullopt;
    }
}

std::optional<GameNotes> ReplayStore::notes(Kind kind, const std::string& id) const {
    const std::optional<Replay> replay = read(kind, id);
    return replay ? std::optional{replay->notes} : std::nullopt;
}

bool ReplayStore::has_passed(Kind kind, const std::string& id, std::int64_t tick) const {
    return notes(kind, id).value_or(GameNotes{}).ticks > tick;
}

bool ReplayStore::mend(const fs::path& path) {
    const bool exists = fs::exists(path);
    const std::optional<Replay> backup = read_if_sound(with_suffix(path, ".backup"));
    const std::string file = to_utf8(path.filename());
    if (exists) {
        messages_.push_back(
            {backup ? "{file} was damaged, and its backup is used instead. It is kept as {copy}."_t
                    : "{file} was damaged. It is kept as {copy}."_t,
             {{"file", file}, {"copy", to_utf8(copy_aside(path).filename())}}});
    } else if (backup) {
        messages_.push_back(
            {"{file} was missing. Its backup is used instead."_t, {{"file", file}}});
    }
    if (backup) {
        platform::replace_file(path, pack_replay(*backup));
    } else {
        fs::remove(path);
    }
    return backup || !exists;
}

std::optional<Playback> ReplayStore::open(Kind kind, const std::string& id, const Rules& local) {
    const fs::path path = path_of(kind, id);
    try {
        if (is_damaged(path) && !mend(path)) {
            return std::nullopt;
        }
        return open_replay_file(path, &local);
    } catch (const std::runtime_error& error) {
        messages_.push_back(text::message_of(error));
        return std::nullopt;
    }
}

ReplayStore::Fault ReplayStore::try_writing(Kind kind, const std::function<void()>& write) const {
    if (!folder_) {
        return text::Message{
            "The game was not saved: there is no home folder, as {variable} is not set."_t,
            {{"variable", std::string{platform::home_variable()}}}};
    }
    try {
        platform::make_private_folder(folder_of(kind));
        write();
        return std::nullopt;
    } catch (const ReplayError& error) {
        return error.message();
    } catch (const platform::PlatformError& error) {
        return text::Message{
            "The game was not saved: {cause}. Check the folder's permissions and free space."_t,
            {{"cause", platform::cause_of(error)}}};
    }
}

void ReplayStore::write_bytes(Kind kind, const std::string& id, std::string_view bytes) const {
    const fs::path path = path_of(kind, id);
    platform::replace_file(path, bytes);
    platform::replace_file(with_suffix(path, ".backup"), bytes);
    for (const char* suffix : journal_suffixes) {
        std::error_code error;
        fs::remove(with_suffix(path, suffix), error);
    }
}

ReplayStore::Fault ReplayStore::write(Kind kind, const Replay& replay) const {
    return try_writing(kind, [&] { write_bytes(kind, replay.notes.id, pack_replay(replay)); });
}

bool ReplayStore::write_finished(const std::string& id, std::int64_t ticks,
                                 std::string_view bytes) {
    const Fault fault =
        has_passed(Kind::finished, id, ticks)
            ? std::nullopt
            : try_writing(Kind::finished, [&] { write_bytes(Kind::finished, id, bytes); });
    report(fault);
    return !fault;
}

void ReplayStore::close_run(const std::string& id, std::int64_t last_tick) {
    if (!has_passed(Kind::suspended, id, last_tick)) {
        remove(Kind::suspended, id);
    }
    hidden_.erase(id);
}

void ReplayStore::file_run_as_finished(const std::string& id) {
    std::optional<Replay> run = read(Kind::suspended, id);
    if (!run) {
        return;
    }
    run->notes.order = next_order(Kind::finished);
    hide_run(id, run->notes.ticks);
    if (has_passed(Kind::finished, id, run->notes.ticks - 1) || !write(Kind::finished, *run)) {
        close_run(id, run->notes.ticks);
    }
}

void ReplayStore::remove_backups_of_run(const std::string& id) const {
    const fs::path path = path_of(Kind::suspended, id);
    for (const char* suffix : {".backup", journal_suffixes[1]}) {
        if (std::error_code error; folder_ && read_if_sound(path)) {
            fs::remove(with_suffix(path, suffix), error);
        }
    }
}

ReplayStore::Fault ReplayStore::append(const ReplayEnd& from, const Replay& part) const {
    return try_writing(Kind::suspended, [&] {
        const std::string entry = journal_entry(from, part);
        for (const char* suffix : journal_suffixes) {
            platform::append_to_file(with_suffix(path_of(Kind::suspended, part.notes.id), suffix),
                                     entry);
        }
    });
}

bool ReplayStore::has_room_in_journal(const std::string& id) const {
    const fs::path path = path_of(Kind::suspended, id);
    std::error_code none;
    const std::uintmax_t bytes = fs::file_size(with_suffix(path, journal_suffixes[0]), none);
    std::error_code error;
    return fs::exists(path, error) && (none || bytes < longest_journal);
}

void ReplayStore::remove(Kind kind, const std::string& id) const {
    for (const char* suffix : {"", ".backup", journal_suffixes[0], journal_suffixes[1], ".tmp",
                               ".backup.tmp", ".lock"}) {
        if (std::error_code error; folder_) {
            fs::remove(with_suffix(path_of(kind, id), suffix), error);
        }
    }
}

void ReplayStore::prune(const std::set<std::string>& wanted, std::int64_t first) const {
    std::size_t later = 0;
    for (const Listed& game : list(Kind::finished)) {
        if (game.is_ours && ++later > latest_kept && game.order >= first &&
            !wanted.contains(game.id)) {
            remove(Kind::finished, game.id);
        }
    }
}

void ReplayStore::report(const Fault& fault) {
    if (fault && std::exchange(last_message_, fault) != fault) {
        messages_.push_back(*fault);
    }
}

} // namespace flakfall::storage
