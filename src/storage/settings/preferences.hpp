#pragma once

#include "storage/settings/settings.hpp"
#include "storage/stored_file.hpp"

#include <nlohmann/json.hpp>

namespace flakfall::storage {

/// The player's settings, in settings.json. A bad value there gets its default, and the rest stay.
class Preferences {
public:
    explicit Preferences(const std::optional<std::filesystem::path>& folder);

    const Settings& settings() const { return settings_; }
    /// Saves at once, and only what `edit` changes: another copy of the game keeps its changes too.
    void change(const std::function<void(Settings&)>& edit);
    /// Tries again with the changes that could not be saved, if there are any.
    void save_unsaved();

    /// Takes in the settings that other copies of the game have saved, except `fullscreen`.
    void refresh();

    /// The text of settings.json, including changes not yet saved.
    std::string text() const;
    /// Takes from another profile's settings.json each setting that is still at its default here,
    /// except those of the display. Says whether that was saved. Throws as `StoredFile::read_copy`
    /// does.
    bool merge(std::string_view text);

    /// Turns fullscreen on without saving the setting, for `--fullscreen`.
    void start_in_fullscreen() { settings_.fullscreen = true; }
    /// Chooses a language without saving the setting, for `--language`.
    void start_in_language(std::string code);

    std::vector<text::Message> take_messages() { return file_.take_messages(); }

private:
    StoredFile file_;
    Settings settings_;
    std::optional<std::string> saved_language_; ///< Set while `start_in_language` overrides it.
    nlohmann::json unsaved_ = nlohmann::json::object();
};

} // namespace flakfall::storage
