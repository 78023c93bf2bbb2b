#pragma once

#include "app/screen_stack.hpp"
#include "core/name.hpp"

#include <filesystem>
#include <functional>
#include <string>

namespace flakfall {
struct Node;
class Playback;
} // namespace flakfall

namespace flakfall::play {
class ReplayViewer;
} // namespace flakfall::play

namespace flakfall::missions {
struct OwnSet;
}

namespace flakfall::storage {
struct ScoreTable;
} // namespace flakfall::storage

namespace flakfall::app {

class App;

/// The screen stack, and the ways from one part of the game to another. It hands each screen what
/// that screen uses, so a screen need not know what the next one needs.
class Navigator : public ScreenStack {
public:
    explicit Navigator(App& app) : app_(app) {}

    // These five close every screen first.
    void go_to_title();
    /// Starts the game that `NextGame` describes.
    void start_game();
    void start_game_in(Name place);
    /// Starts the game of `rival`, which is at its first tick, as an attempt to beat it.
    void challenge(const Playback& rival);
    /// Goes on, paused, from where `viewer` is. With the id of a suspended run it is that run;
    /// without one, it is a new game that is not scored.
    void go_on_from(const play::ReplayViewer& viewer, const std::string& id = "");

    // The rest open a screen over the others. If it cannot be opened, the player is told why.
    void open_modes();
    void open_batteries();
    void open_calendar(Name mode);
    void open_missions();
    void open_briefing(Name mission);
    /// Opens the list of the player's missions, or a new mission if there is none yet.
    void open_editor();
    void open_received_missions();

    /// Opens the mission of the share code in `text`, and keeps it among those received.
    void open_code(std::string_view text);

    /// Opens a mission of one of the player's files in the editor.
    void edit_mission(const std::filesystem::path& file, const std::string& key);

    /// Adds the mission that `define` makes for a new key to a set of the player's, and opens it in
    /// the editor. Without `set`, that is the first one, or a new one.
    void edit_new_mission(const std::function<Node(const std::string& key)>& define,
                          const missions::OwnSet* set = nullptr);

    void open_career();
    void open_scores(const storage::ScoreTable& table);
    void open_recent_games();
    void open_settings();
    /// `selected` is the file name of the mod to select.
    void open_mods(const std::string& selected = "");
    /// Catches up with a suspended run. A short run goes on at once.
    void continue_run(const std::string& id);
    void watch(Playback playback);
    void watch_finished_game(const std::string& id);

    /// Offers to enter a friend's game in its table of scores, and otherwise shows it.
    void open_replay_file(const std::filesystem::path& file);

private:
    /// Tells the player if there is none.
    bool has_room_for_editor();

    App& app_;
};

} // namespace flakfall::app
