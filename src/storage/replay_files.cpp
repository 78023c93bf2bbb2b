#include "storage/replay_files.hpp"

#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "replay/replay_file.hpp"

#include <fmt/format.h>

namespace flakfall {

void write_replay_file(const std::filesystem::path& path, const Replay& replay) {
    try {
        replace_file(path, pack_replay(replay));
    } catch (const PlatformError& error) {
        throw PlatformError(
            fmt::format("{}. Check the folder's permissions and free space.", error.what()));
    }
}

Playback open_replay_file(const std::filesystem::path& path, const Rules* local) {
    try {
        const std::optional<std::string> bytes = read_file(path, most_replay_mebibytes);
        if (!bytes) {
            throw ReplayError("does not exist. Check its name.");
        }
        return Playback{unpack_replay(*bytes), local};
    } catch (const ReplayError& error) {
        throw ReplayError(fmt::format("{} {}", to_utf8(path), error.what()));
    } catch (const PlatformError& error) {
        throw PlatformError(
            fmt::format("{}. Check that it is a replay, and that you may read it.", error.what()));
    }
}

void verify(Playback& playback, const std::filesystem::path& path) {
    playback.run_to_end();
    if (const auto second = playback.differs_at()) {
        throw ReplayError(fmt::format("{} {}", to_utf8(path), describe_difference(*second)));
    }
}

} // namespace flakfall
