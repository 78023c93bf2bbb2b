#pragma once

#include "app/feedback.hpp"
#include "app/navigator.hpp"
#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "mods/live_content.hpp"
#include "ui/notice_board.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// The game without its window. It owns the parts that screens are handed, and routes events. No
/// screen sees it whole.
class App {
public:
    App(std::shared_ptr<const Content> loaded, TextMeasure& text_measure,
        storage::Preferences preferences, const std::optional<std::filesystem::path>& data_folder);
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Deals with an event that concerns the whole game, or hands it to the top screen.
    void handle(const platform::WindowEvent& event);
    /// Makes the look and the window follow the settings, if those have changed.
    void follow_settings();

    /// Hands newly loaded content to every screen. A mission whose file has changed starts again.
    void adopt(std::shared_ptr<const Content> loaded);
    /// Copies the mods that were dropped in this frame into the mods folder, and says how that
    /// went. They are taken in together, as one may need another.
    void take_in_dropped_mods(const mods::LiveContent& live);
    /// Says whether the mods need loading again, on a host that does not watch files. Changes by
    /// another browser tab wait until no run is under way.
    bool take_mod_changes();

    ui::UiContext ui;
    ui::NoticeBoard notices{ui};
    Profile profile;
    NextGame next{ui.content, profile};
    Feedback feedback{profile.settings(), ui.devices};
    /// Applies changed settings to the window, given those from before.
    std::function<void(const storage::Settings&)> apply_to_window;

private:
    void route(const platform::WindowEvent& event);
    void open_dropped(const std::filesystem::path& file);
    void take_pasted(const platform::TextPasted& pasted);
    void follow_other_tab(bool mods_have_changed);

    std::shared_ptr<const Content> plain_content_; ///< As loaded, without the look settings.
    storage::Settings followed_settings_ = profile.settings();
    std::vector<std::filesystem::path> dropped_mods_;
    bool mods_await_loading_ = false;

public:
    /// Declared last, as screens use the other members until they are destroyed.
    Navigator screens{*this};
};

} // namespace flakfall::app
