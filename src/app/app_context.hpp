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
    std::shared_ptr<const Content> plain_content; ///< As it was loaded.
    storage::Preferences preferences;
    storage::Records records;
    mods::ModsFolder mods;
    std::filesystem::path exports_folder;     ///< Where a profile is exported to, and looked for.
    std::vector<mods::ListedMod> listed_mods; ///< As they were last loaded.
    bool mods_have_changed = false;           ///< For a host on which the files are not watched.
    bool mods_await_loading = false; ///< Another tab changed the mods. They load between runs.
    /// The mods dropped in this frame. They are taken in together, as one may need another.
    std::vector<std::filesystem::path> dropped_mods;

    play::GameChoice choice;       ///< For the next game.
    std::optional<Playback> rival; ///< At its first tick. With one, the next game is its game.
    std::filesystem::path record;  ///< Where the first game is to be recorded too.
    int games_begun = 0;

    Name music;
    float danger = 0;                       ///< From 0 to 1: how many of the music's layers play.
    std::optional<platform::Rumble> rumble; ///< For the pads, at the end of the frame.
    ui::Notices notices;
    ScreenStack screens; ///< Last, as a screen uses the rest until it is gone.

    const Rules& rules() const { return *content->rules; }
    const storage::Settings& settings() const { return preferences.settings(); }
    /// Valid until the content is next reloaded.
    career::Standing standing() const { return {*content, records, settings().unlock_everything}; }

    std::string spell(Name name) const { return std::string{rules().names.spell(name)}; }
    /// Whether an event is a fresh press of one of an action's controls.
    bool is_action(const platform::WindowEvent& event, std::string_view action) const;

    /// Asks for it at the strength of the setting, if anyone is holding a pad.
    void shake_pads(platform::Rumble wanted, int players = 1);

    /// Keeps track of the devices, and hands the event to the top screen.
    void handle(const platform::WindowEvent& event);
    /// Hands new content to every screen.
    void adopt(std::shared_ptr<const Content> loaded);
    /// Brings the screens up to date after another tab or an import has changed what is saved.
    void show_changed_saves(const storage::Settings& before, bool include_mods);
    /// Saves the change, and shows it at once.
    void change_settings(const std::function<void(storage::Settings&)>& edit);

    /// Without the cards that are still locked, unless a bot is to play.
    Setup next_setup() const;
    /// Where a game of that choice, less its mission, would be entered.
    storage::ScoreTable table_of(play::GameChoice wanted) const;
    /// That of `choice`, with the battery last played if it has none.
    storage::ScoreTable next_table() const;
    /// Where the game that is beginning is to be recorded: `record`, then NAME-2, NAME-3...
    std::filesystem::path next_recording();
};

std::uint64_t fresh_seed();

} // namespace flakfall::app
