#include "storage/stored_file.hpp"

#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/files/files.hpp"
#include "platform/files/paths.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace flakfall::storage {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr std::uintmax_t most_mebibytes = 16;
constexpr int deepest_document = 32;

} // namespace

json parse_stored(std::string_view text) {
    return json::parse(
        text, [](int depth, json::parse_event_t, json&) { return depth < deepest_document; });
}

fs::path with_suffix(fs::path path, std::string_view suffix) {
    return path += suffix;
}

fs::path copy_aside(const fs::path& path) {
    fs::path aside = with_suffix(path, ".damaged");
    for (int number = 2; fs::exists(aside); ++number) {
        aside = with_suffix(path, fmt::format(".damaged-{}", number));
    }
    fs::copy_file(path, aside);
    return aside;
}

StoredFile::StoredFile(const std::optional<fs::path>& folder, std::string_view name, int format)
    : path_(folder ? *folder / name : fs::path{}), name_(name), format_(format) {}

StoredFile::Found StoredFile::try_reading(const fs::path& path, const Reader& reader,
                                          json& document) const {
    const std::optional<std::string> text = platform::read_file(path, most_mebibytes);
    return text ? try_parsing(*text, reader, document) : Found::nothing;
}

StoredFile::Found StoredFile::try_parsing(std::string_view text, const Reader& reader,
                                          json& document) const {
    try {
        json parsed = parse_stored(text);
        if (const json format = parsed.value("format", json{});
            format.is_number() && format > format_) {
            return Found::newer;
        }
        reader(parsed);
        document = std::move(parsed);
        return Found::sound;
    } catch (const json::exception&) {
        return Found::damaged;
    }
}

void StoredFile::say(std::string message) {
    if (std::exchange(last_message_, message) != message) {
        messages_.push_back(std::move(message));
    }
}

void StoredFile::keep_original(const std::string& fault) {
    keep_aside(path_, fault);
}

void StoredFile::keep_aside(const fs::path& path, const std::string& fault) {
    say(fmt::format("{} {}. It is kept as {}.", to_utf8(path), fault,
                    to_utf8(copy_aside(path).filename())));
}

StoredFile::Found StoredFile::recover(Found original, const Reader& reader, json& document) {
    const fs::path backup = with_suffix(path_, ".backup");
    const Found found = try_reading(backup, reader, document);
    if (found == Found::newer) {
        return found;
    }
    if (original == Found::damaged) {
        keep_original("was damaged");
    }
    if (found == Found::sound) {
        say(original == Found::damaged ? fmt::format("The backup of {} is used instead.", name_)
                                       : fmt::format("{} was missing, and its backup is used "
                                                     "instead. To start afresh, delete both.",
                                                     to_utf8(path_)));
        platform::replace_file(path_, document.dump(2) + '\n');
        return found;
    }
    if (found == Found::damaged) {
        keep_aside(backup, "was damaged");
        fs::remove(platform::behind_links(backup));
    }
    if (original == Found::damaged) {
        fs::remove(platform::behind_links(path_));
    }
    return Found::nothing;
}

std::optional<json> StoredFile::load(const Reader& reader) {
    json document = json::object();
    Found found = try_reading(path_, reader, document);
    if (found == Found::nothing || found == Found::damaged) {
        found = recover(found, reader, document);
    }
    if (found == Found::newer) {
        say(to_utf8(path_) +
            " is from a newer Flakfall, and is left alone. Update the game to use it.");
        return std::nullopt;
    }
    return document;
}

void StoredFile::read(const Reader& reader) {
    try {
        if (!path_.empty()) {
            load(reader);
        }
    } catch (const std::runtime_error& error) {
        say(fmt::format("{}. Check the folder's permissions and free space.", error.what()));
    }
}

bool StoredFile::update(const Reader& reader, const std::function<void(json&)>& writer) {
    json document = json::object();
    bool written = false;
    try {
        if (path_.empty()) {
            throw platform::PlatformError(fmt::format("there is no home folder, as {} is not set",
                                                      platform::home_variable()));
        }
        platform::make_private_folder(path_.parent_path());
        const platform::OpenFile lock = platform::lock_file(with_suffix(path_, ".lock"));
        if (std::optional<json> saved = load(reader)) {
            document = std::move(*saved);
            written = true;
            writer(document);
            const std::string text = text_of(document);
            if (text.size() > most_mebibytes << 20) {
                throw platform::PlatformError(
                    fmt::format("it would be larger than {} MiB", most_mebibytes));
            }
            platform::replace_file(path_, text);
            platform::replace_file(with_suffix(path_, ".backup"), text);
            last_message_.clear();
            return true;
        }
    } catch (const std::runtime_error& error) {
        say(fmt::format("{} was not saved: {}. Check the folder's permissions and free space.",
                        name_, error.what()));
    }
    if (!written) {
        try {
            writer(document); // The change then lasts until the game is closed.
        } catch (const fs::filesystem_error&) {
            return false; // The player has just been told about this folder.
        }
    }
    return false;
}

std::string StoredFile::text_of(json document) const {
    document["format"] = format_;
    return document.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

void StoredFile::read_copy(std::string_view text, const Reader& reader) const {
    json document;
    const Found found =
        text.size() > most_mebibytes << 20 ? Found::damaged : try_parsing(text, reader, document);
    if (found == Found::newer) {
        throw platform::PlatformError(
            fmt::format("its {} is from a newer Flakfall. Update the game.", name_));
    }
    if (found == Found::damaged) {
        throw platform::PlatformError(fmt::format("its {} is damaged. Export it again.", name_));
    }
}

void StoredFile::merge_conflicts(const std::function<bool(std::string_view)>& merge) {
    for (const fs::path& copy : platform::list_folder(path_.parent_path())) {
        const std::string name = to_utf8(copy.filename());
        try {
            if (name.starts_with(name_ + ".conflict-") &&
                merge(platform::read_file(copy, most_mebibytes).value_or(""))) {
                fs::remove(copy);
            }
        } catch (const std::runtime_error&) {
            say(fmt::format("{} cannot be merged, and is left as it is.", to_utf8(copy)));
        }
    }
}

std::vector<std::string> StoredFile::take_messages() {
    return std::exchange(messages_, {});
}

} // namespace flakfall::storage
