#pragma once

#include "text/message.hpp"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace flakfall::storage {

/// A JSON file of the player's, with a format version and a backup. Failures become messages, and
/// nothing that was saved is lost.
class StoredFile {
public:
    /// Takes a parsed document. Throws a JSON exception if the document has the wrong shape.
    using Reader = std::function<void(const nlohmann::json&)>;

    /// Without a `folder`, nothing is read or saved.
    StoredFile(const std::optional<std::filesystem::path>& folder, std::string_view name,
               int format);

    /// Gives `reader` the file, or its backup if the file is damaged or missing. `reader` is not
    /// called if there is neither.
    void read(const Reader& reader);

    /// Rereads the file and saves what `writer` makes of it, under a lock against other copies of
    /// the game. Returns whether it was saved.
    bool update(const Reader& reader, const std::function<void(nlohmann::json&)>& writer);

    /// Gives `reader` another profile's copy of the file. If the copy is damaged or from a newer
    /// version, this throws a `PlatformError` whose message begins "its NAME".
    void read_copy(std::string_view text, const Reader& reader) const;

    /// Where two browser tabs changed the file at once, the page keeps the earlier version beside
    /// it. Gives `merge` the text of each such version, and removes those that it says it saved.
    void merge_conflicts(const std::function<bool(std::string_view)>& merge);

    /// The text of the file that would hold `document`.
    std::string text_of(nlohmann::json document) const;

    /// Keeps a copy of the file as it is, and tells the player `fault`, with its `{file}` and
    /// `{copy}` filled in. May throw, so call it from the `writer` of an `update`.
    void keep_original(text::Phrase fault);

    /// Returns and clears the messages for the player. A lasting fault is reported once.
    std::vector<text::Message> take_messages();

private:
    enum class Found { nothing, sound, damaged, newer };

    /// Returns the document that `reader` accepted, or an empty one. Returns nothing if the file is
    /// from a newer version and must be left alone.
    std::optional<nlohmann::json> load(const Reader& reader);
    Found try_reading(const std::filesystem::path& path, const Reader& reader,
                      nlohmann::json& document) const;
    Found try_parsing(std::string_view text, const Reader& reader, nlohmann::json& document) const;
    /// Falls back on the backup. Neither file is replaced or removed before a copy is set aside.
    Found recover(Found original, const Reader& reader, nlohmann::json& document);
    void keep_aside(const std::filesystem::path& path, text::Phrase fault);
    void say(text::Message message);

    std::filesystem::path path_;
    std::string name_;
    int format_;
    std::vector<text::Message> messages_;
    std::optional<text::Message> last_message_;
};

/// Parses a stored document, leaving out what is nested deeply enough to overflow the stack.
nlohmann::json parse_stored(std::string_view text);

std::filesystem::path with_suffix(std::filesystem::path path, std::string_view suffix);

/// Copies a damaged file to an unused name ending in `.damaged` or `.damaged-N`, and returns that
/// path.
std::filesystem::path copy_aside(const std::filesystem::path& path);

} // namespace flakfall::storage
