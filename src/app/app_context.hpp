#pragma once

#include "app/screen_stack.hpp"
#include "career/standing.hpp"
#include "mods/listed_mod.hpp"
#include "mods/mods_folder.hpp"
#include "platform/input/rumble.hpp"
#include "platform/os/host.hpp"
#include "play/game_choice.hpp"
#include "storage/records.hpp"
#include "ui/notices.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// What the screens share.
struct AppContext : ui::UiContext {
    AppContext(std::shared_ptr<const Content> loaded, TextMeasure& text_measure,
               storage::Preferences chosen,
               const std::optional<std::filesystem::path>& data_folder);

    platform::HostAbilities abilities = platform::host_abilities();
    /// The content as loaded, without the look settings.
    std::shared_ptr<const Content> plain_content;
    storage::Preferences preferences;
    storage::Records records;
    mods::ModsFolder mods;
    std::filesystem::path exports_folder;     ///< Where profiles are exported to and imported from.
    std::vector<mods::ListedMod> listed_mods; ///< The mods, as of the last load.
    bool mods_have_changed = false; ///< Asks for a reload, on a host that does not watch files.
    /// Another browser tab or an import changed the mods, which are reloaded once no run is under
    /// way.
    bool mods_await_loading = false;
    /// The mods dropped in this frame. They are taken in together, as one may need another.
    std::vector<std::filesystem::path> dropped_mods;

    play::GameChoice choice; ///< The player's choices for the next game.
    /// A replay at its first tick. If set, the next game is an attempt to beat that replay.
    std::optional<Playback> rival;
    std::filesystem::path record; ///< The `--record` file, for a copy of the first game's replay.
    int games_begun = 0;

    Name music;
    float danger = 0; ///< The music's intensity, from 0 to 1: decides how many layers play.
    std::optional<platform::Rumble> rumble; ///< Sent to the pads at the end of the frame.
    ui::Notices notices;
    /// Declared last, as screens use the other members until they are destroyed.
    ScreenStack screens;

    const Rules& rules() const { return *content->rules; }
    const storage::Settings& settings() const { return preferences.settings(); }
    /// The player's progress and unlocks. The result is valid until the content is next reloaded.
    career::Standing standing() const { return {*content, records, settings().unlock_everything}; }

    std::string spell(Name name) const { return std::string{rules().names.spell(name)}; }
    /// Whether an event is a fresh press of one of an action's controls.
    bool is_action(const platform::WindowEvent& event, std::string_view action) const;

    /// Rumbles the pads, scaled by the rumble setting, if a pad was used last or two people are
    /// playing.
    void shake_pads(platform::Rumble wanted, int players = 1);

    /// Keeps track of the devices, and hands the event to the top screen.
    void handle(const platform::WindowEvent& event);
    /// Hands new content to every screen.
    void adopt(std::shared_ptr<const Content> loaded);
    /// Updates the screens after another browser tab or an import has changed the saved data.
    void show_changed_saves(const storage::Settings& before, bool include_mods);
    /// Edits the settings, saves them and applies them at once.
    void change_settings(const std::function<void(storage::Settings&)>& edit);

    /// The setup of the next game. Locked cards are left out, unless a bot is to play.
    Setup next_setup() const;
    /// The score table for a game of `wanted`, ignoring its mission.
    storage::ScoreTable table_of(play::GameChoice wanted) const;
    /// The score table that the next game will be entered in. Uses the battery last played if
    /// `choice` has none.
    storage::ScoreTable next_table() const;
    /// The file for the starting game's replay: `record`, then NAME-2, NAME-3... Empty without
    /// `record`.
    std::filesystem::path next_recording();
};

std::uint64_t fresh_seed();

} // namespace flakfall::app
