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
constexpr text::Phrase was_damaged = "{file} was damaged. It is kept as {copy}."_t;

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

void StoredFile::say(text::Message message) {
    if (std::exchange(last_message_, message) != message) {
        messages_.push_back(std::move(message));
    }
}

void StoredFile::keep_original(text::Phrase fault) {
    keep_aside(path_, fault);
}

void StoredFile::keep_aside(const fs::path& path, text::Phrase fault) {
    say({fault, {{"file", to_utf8(path)}, {"copy", to_utf8(copy_aside(path).filename())}}});
}

StoredFile::Found StoredFile::recover(Found original, const Reader& reader, json& document) {
    const fs::path backup = with_suffix(path_, ".backup");
    const Found found = try_reading(backup, reader, document);
    if (found == Found::newer) {
        return found;
    }
    if (original == Found::damaged) {
        keep_original(was_damaged);
    }
    if (found == Found::sound) {
        say({original == Found::damaged
                 ? "The backup of {file} is used instead."_t
                 : "{file} was missing, and its backup is used instead. To start afresh, delete both."_t,
             {{"file", original == Found::damaged ? name_ : to_utf8(path_)}}});
        platform::replace_file(path_, document.dump(2) + '\n');
        return found;
    }
    if (found == Found::damaged) {
        keep_aside(backup, was_damaged);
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
        say({"{file} is from a newer Flakfall, and is left alone. Update the game to use it."_t,
             {{"file", to_utf8(path_)}}});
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
        say({"{file} cannot be read: {cause}. Check the folder's permissions and free space."_t,
             {{"file", to_utf8(path_)}, {"cause", platform::cause_of(error)}}});
    }
}

bool StoredFile::update(const Reader& reader, const std::function<void(json&)>& writer) {
    json document = json::object();
    bool written = false;
    if (path_.empty()) {
        say({"{file} was not saved: there is no home folder, as {variable} is not set."_t,
             {{"file", name_}, {"variable", std::string{platform::home_variable()}}}});
        writer(document);
        return false;
    }
    try {
        platform::make_private_folder(path_.parent_path());
        const platform::OpenFile lock = platform::lock_file(with_suffix(path_, ".lock"));
        if (std::optional<json> saved = load(reader)) {
            document = std::move(*saved);
            written = true;
            writer(document);
            const std::string text = text_of(document);
            if (text.size() > most_mebibytes << 20) {
                throw std::system_error(std::make_error_code(std::errc::file_too_large));
            }
            platform::replace_file(path_, text);
            platform::replace_file(with_suffix(path_, ".backup"), text);
            last_message_.reset();
            return true;
        }
    } catch (const std::runtime_error& error) {
        say({"{file} was not saved: {cause}. Check the folder's permissions and free space."_t,
             {{"file", to_utf8(path_)}, {"cause", platform::cause_of(error)}}});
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
            fmt::format("its {} is from a newer Flakfall. Update the game.", name_),
            {"The profile's {file} is from a newer Flakfall. Update the game."_t,
             {{"file", name_}}});
    }
    if (found == Found::damaged) {
        throw platform::PlatformError(
            fmt::format("its {} is damaged. Export it again.", name_),
            {"The profile's {file} is damaged. Export it again."_t, {{"file", name_}}});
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
            say({"{file} cannot be merged, and is left as it is."_t, {{"file", to_utf8(copy)}}});
        }
    }
}

std::vector<text::Message> StoredFile::take_messages() {
    return std::exchange(messages_, {});
}

} // namespace flakfall::storage
