#pragma once

#include "storage/stored_file.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall::storage {

/// The missions that the player was sent, and the best try at each of those and of the player's
/// own, in missions.json.
class MissionShelf {
public:
    struct Received {
        std::string code{};
        std::string title{};
        int medal = 0; ///< The player's best.
    };

    explicit MissionShelf(const std::optional<std::filesystem::path>& folder);

    /// The oldest first.
    const std::vector<Received>& received() const { return received_; }

    /// Adds a mission, or raises its medal.
    void keep(const Received& mission);
    void forget(const std::string& code);

    // A try is opaque text. Its key is the name of a mission of the player's, or a `key_of` a code.
    std::string best_try(const std::string& key) const;
    void keep_try(const std::string& key, const std::string& attempt);
    static std::string key_of(const std::string& code);

    /// The text of missions.json, including changes not yet saved.
    std::string text() const;

    /// Merges in another profile's missions.json, and returns whether the result was saved. Throws
    /// as `StoredFile::read_copy` does.
    bool merge(std::string_view text);

    /// Takes in what other copies of the game have saved.
    void refresh();

    /// Retries a failed save. Returns whether everything is now saved.
    bool save_unsaved();

    std::vector<text::Message> take_messages() { return file_.take_messages(); }

private:
    void absorb(const nlohmann::json& document);
    void write(nlohmann::json& document) const;
    void enter(const Received& mission);
    void change(std::function<void()> edit);

    StoredFile file_;
    std::vector<Received> received_;
    std::map<std::string, std::string> tries_;
    std::vector<std::function<void()>> unsaved_; ///< Made again over whatever the file holds.
};

} // namespace flakfall::storage
