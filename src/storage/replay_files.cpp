#include "storage/replay_files.hpp"

#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files/files.hpp"
#include "replay/replay_file.hpp"
#include "storage/stored_file.hpp"

#include <fmt/format.h>

namespace flakfall::storage {

namespace {

std::string packed_for(const std::filesystem::path& path, const Replay& replay) {
    try {
        return pack_replay(replay);
    } catch (const ReplayError& error) {
        throw ReplayError(
            fmt::format("{} is not written, as the game {}", to_utf8(path), error.what()),
            error.message().phrase);
    }
}

} // namespace

void refuse_other_than_replay(const std::filesystem::path& path) {
    platform::refuse_other_kind(path, replay_signature, "a Flakfall replay");
}

void check_recordable(const std::filesystem::path& path, const Replay& replay) {
    packed_for(path, replay);
}

void write_replay_file(const std::filesystem::path& path, const Replay& replay) {
    refuse_other_than_replay(path);
    try {
        platform::replace_file(path, packed_for(path, replay));
    } catch (const platform::PlatformError& error) {
        throw platform::PlatformError(
            fmt::format("{}. Check the folder's permissions and free space.", error.what()),
            {"{file} was not saved: {cause}. Check the folder's permissions and free space."_t,
             {{"file", to_utf8(path)}, {"cause", platform::cause_of(error)}}});
    }
}

Replay with_journal(Replay replay, const std::filesystem::path& path) {
    // The second copy takes over where the first is damaged.
    for (const char* suffix : journal_suffixes) {
        follow_journal(
            replay,
            platform::read_file(with_suffix(path, suffix), most_journal_mebibytes).value_or(""));
    }
    return replay;
}

Playback open_replay_file(const std::filesystem::path& path, const Rules* local) {
    try {
        const std::optional<std::string> bytes = platform::read_file(path, most_replay_mebibytes);
        if (!bytes) {
            throw ReplayError("does not exist. Check its name.",
                              "{file} does not exist. Check its name."_t);
        }
        return Playback{with_journal(unpack_replay(*bytes), path), local};
    } catch (const ReplayError& error) {
        throw error.about(to_utf8(path));
    } catch (const platform::PlatformError& error) {
        throw platform::PlatformError(
            fmt::format("{}. Check that it is a replay, and that you may read it.", error.what()),
            {"{file} cannot be read: {cause}. Check that it is a replay, and that you may read it."_t,
             {{"file", to_utf8(path.filename())}, {"cause", platform::cause_of(error)}}});
    }
}

void verify(Playback& playback, const std::filesystem::path& path) {
    playback.run_to_end();
    if (playback.differs_at()) {
        throw text::Error(fmt::format("{} {}", to_utf8(path), playback.describe_difference()),
                          playback.replay_difference());
    }
}

} // namespace flakfall::storage
