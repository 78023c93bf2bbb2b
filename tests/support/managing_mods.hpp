#pragma once

#include "app/screens/mods/mods_screen.hpp"
#include "mods/live_content.hpp"
#include "sim/components/gravity.hpp"
#include "support/game_without_window.hpp"

namespace flakfall {

/// The game on its Mods screen.
struct ManagingMods : GameWithoutWindow {
    ManagingMods() {
        app.ui.host.open_folder = [this](const std::filesystem::path& path) {
            opened = path;
            return true;
        };
        app.screens.open_mods();
    }

    mods::LiveContent live{{project_root / "assets"}, mods::ModsFolder{home.path()}, {}};
    std::filesystem::path opened;
    TempFolder downloads;

    /// Reloads the mods, and returns the missile's speed, or 0 if the last good data stays.
    float missile_speed() {
        const auto content = live.reload(app.profile.preferences).content;
        app.profile.listed_mods = live.listed_mods();
        app.screens.update(0);
        return content ? part_of<Gravity>(*content, "missile").speed : 0;
    }

    void switch_mod(const std::string& file, bool on) {
        app.profile.mods.change_choices(
            app.profile.listed_mods, app.profile.preferences,
            [&](mods::ModChoices& choices) { choices.switch_mod(file, on); });
    }

    /// Drops the files in one frame, and gives the notices that follow.
    std::string drop(const std::vector<std::filesystem::path>& files) {
        app.ui.notices = ui::Notices{};
        for (const std::filesystem::path& file : files) {
            app.handle(platform::FileDropped{file});
        }
        app.take_in_dropped_mods(live);
        return notices_in(app.ui);
    }

    std::string state_of(const std::string& name) const {
        const auto mod = std::ranges::find(app.profile.listed_mods, name, &mods::ListedMod::name);
        REQUIRE((mod != app.profile.listed_mods.end()));
        return (mod->state == mods::ModState::loaded ? "loaded" : "not loaded") +
               (mod->problems.empty() ? "" : ": " + mod->problems.front().what);
    }
};

} // namespace flakfall
