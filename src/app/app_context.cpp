#include "app/app_context.hpp"

#include "app/look_settings.hpp"
#include "app/profile_file.hpp"
#include "app/screens/replays/replay_screen.hpp"
#include "app/screens/settings/import_screen.hpp"

#include <fmt/format.h>

#include <random>

namespace flakfall::app {

AppContext::AppContext(std::shared_ptr<const Content> loaded, TextMeasure& text_measure,
                       storage::Preferences chosen,
                       const std::optional<std::filesystem::path>& data_folder)
    : ui::UiContext(text_measure), preferences(std::move(chosen)), records(data_folder),
      mods(data_folder) {
    adopt(std::move(loaded));
}

bool AppContext::is_action(const platform::WindowEvent& event, std::string_view action) const {
    const std::optional<ui::Press> press = ui::press_in(event);
    return press && settings().bindings.does(press->control, action);
}

void AppContext::shake_pads(platform::Rumble wanted, int players) {
    const float strength = static_cast<float>(settings().rumble) / 100;
    if (strength > 0 && (players > 1 || devices.last_used() == platform::InputDevice::pad)) {
        rumble = {wanted.heavy * strength, wanted.light * strength, wanted.seconds};
    }
}

void AppContext::handle(const platform::WindowEvent& event) {
    devices.handle(event);
    if (const auto* moved = std::get_if<platform::PointerMoved>(&event)) {
        pointer = moved->pixel;
    } else if (const auto* pressed = std::get_if<platform::PointerPressed>(&event)) {
        pointer = pressed->pixel;
    } else if (const auto* trouble = std::get_if<platform::Trouble>(&event)) {
        notices.add_problem(trouble->message);
    } else if (const auto* changed = std::get_if<platform::FullscreenChanged>(&event);
               changed != nullptr && changed->fullscreen != settings().fullscreen) {
        preferences.change(
            [&](storage::Settings& edited) { edited.fullscreen = changed->fullscreen; });
    } else if (std::holds_alternative<platform::SaveAsked>(event)) {
        screens.save();
    } else if (const auto* saves = std::get_if<platform::SavesChanged>(&event)) {
        const storage::Settings before = settings();
        preferences.refresh();
        records.refresh();
        show_changed_saves(before, saves->include_mods);
    }
    const auto* key = std::get_if<platform::KeyPressed>(&event);
    const bool alt_enter = key != nullptr && key->key == platform::Key::enter && key->alt;
    if (std::holds_alternative<platform::CloseAsked>(event)) {
        screens.clear();
    } else if (const auto* dropped = std::get_if<platform::FileDropped>(&event);
               dropped != nullptr && !screens.empty()) {
        screens.handle(platform::FocusLost{}); // Pauses any game that is under way.
        if (is_profile_file(dropped->file)) {
            import_profile_and_tell(*this, dropped->file);
        } else if (is_mod(dropped->file)) {
            dropped_mods.push_back(dropped->file);
        } else {
            ReplayScreen::watch_file(*this, dropped->file);
        }
    } else if (!alt_enter && (screens.empty() || screens.top().takes_every_key() ||
                              !is_action(event, "fullscreen"))) {
        screens.handle(event);
    } else if (ui::press_in(event)) {
        preferences.change(
            [](storage::Settings& edited) { edited.fullscreen = !edited.fullscreen; });
    }
}

void AppContext::adopt(std::shared_ptr<const Content> loaded) {
    plain_content = std::move(loaded);
    content = apply_look_settings(*plain_content, settings());
    if (find_named(rules().modes, choice.mode) == nullptr) {
        choice.mode = content->defaults.mode;
    }
    if (find_named(rules().difficulties, choice.difficulty) == nullptr) {
        choice.difficulty = content->defaults.difficulty;
    }
    screens.reload();
}

void AppContext::show_changed_saves(const storage::Settings& before, bool include_mods) {
    mods_await_loading = mods_await_loading || include_mods ||
                         settings().mods_off != before.mods_off ||
                         settings().mod_order != before.mod_order;
    if (settings() == before) {
        screens.reload();
    } else {
        adopt(plain_content);
    }
}

void AppContext::change_settings(const std::function<void(storage::Settings&)>& edit) {
    preferences.change(edit);
    adopt(plain_content);
}

Setup AppContext::next_setup() const {
    play::GameChoice next = choice;
    if (!next.bot) {
        next.locked = standing().locked_cards();
    }
    return play::setup_for(next, rules(), content->defaults.difficulty, fresh_seed());
}

storage::ScoreTable AppContext::table_of(play::GameChoice wanted) const {
    wanted.mission = {};
    const Setup setup = play::setup_for(wanted, rules(), content->defaults.difficulty, 0);
    return storage::table_for({.mode = spell(setup.mode),
                               .difficulty = spell(setup.difficulty),
                               .seed = setup.seed,
                               .players = setup.players,
                               .battery = spell(setup.battery),
                               .mods = content->mods_fingerprint,
                               .assisted = settings().is_assisted()},
                              rules());
}

storage::ScoreTable AppContext::next_table() const {
    play::GameChoice next = choice;
    next.battery = next.battery ? next.battery : Name{settings().battery};
    return table_of(next);
}

std::filesystem::path AppContext::next_recording() {
    if (record.empty() || ++games_begun == 1) {
        return record;
    }
    return (record.parent_path() / record.stem() += fmt::format("-{}", games_begun)) +=
           record.extension();
}

std::uint64_t fresh_seed() {
    return std::random_device{}();
}

} // namespace flakfall::app
