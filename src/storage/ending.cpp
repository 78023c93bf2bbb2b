#include "storage/ending.hpp"

#include "core/hash.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files/files.hpp"
#include "replay/replay_file.hpp"
#include "storage/json_forms.hpp"

#include <fmt/format.h>

namespace flakfall::storage {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ending, entry, totals, mission, medal, deeds, ticks, order)

namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr int ending_format = 1;

/// An ending file's bytes: one line of JSON, and then the replay.
std::string pack_ending(const Ending& ending) {
    json line = ending;
    line["format"] = ending_format;
    line["replay_hash"] = Hash{}.add_text(ending.replay).value();
    if (ending.table) {
        line["table"] = *ending.table;
    }
    return line.dump(-1, ' ', false, json::error_handler_t::replace) + '\n' + ending.replay;
}

std::optional<Ending> read_ending(const fs::path& path) try {
    const std::string bytes = platform::read_file(path, most_replay_mebibytes + 1).value_or("");
    const std::size_t line_end = bytes.find('\n');
    const json line = parse_stored(std::string_view{bytes}.substr(0, line_end));
    auto ending = line.get<Ending>();
    ending.replay = bytes.substr(line_end + 1);
    if (line.contains("table")) {
        ending.table = line.at("table").get<ScoreTable>();
    }
    const bool is_whole = line.at("replay_hash") == Hash{}.add_text(ending.replay).value();
    return is_whole && line.at("format") == ending_format ? std::optional{ending} : std::nullopt;
} catch (const json::exception&) {
    return std::nullopt;
} catch (const platform::PlatformError&) {
    return std::nullopt;
}

} // namespace

/// A game that is won and played on ends twice, so the name has the tick too.
fs::path EndingFiles::path_of(const Ending& ending) const {
    return folder_ / to_path(fmt::format("{}-{}.ending", ending.entry.id, ending.ticks)).filename();
}

/// The file is written under its own name, not renamed into place, so that the ending counts from
/// the first write. The hash tells a whole file from one that was cut off.
bool EndingFiles::write(const Ending& ending) const {
    if (folder_.empty()) {
        return false;
    }
    remove(ending);
    try {
        platform::make_private_folder(folder_);
        platform::append_to_file(path_of(ending), pack_ending(ending));
        return true;
    } catch (const platform::PlatformError&) {
        remove(ending);
        return false;
    }
}

void EndingFiles::remove(const Ending& ending) const {
    if (std::error_code error; !folder_.empty()) {
        fs::remove(path_of(ending), error);
    }
}

std::vector<Ending> EndingFiles::read_all() const {
    std::vector<Ending> endings;
    for (const fs::path& file : platform::list_folder(folder_)) {
        if (std::optional<Ending> ending = read_ending(file); ending && file == path_of(*ending)) {
            endings.push_back(std::move(*ending));
        }
    }
    std::ranges::sort(endings, {}, [](const Ending& ending) {
        return std::pair{ending.order, ending.ticks};
    });
    return endings;
}

} // namespace flakfall::storage
