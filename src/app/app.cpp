#include "app/app.hpp"

#include "app/controls/actions.hpp"
#include "app/look_settings.hpp"
#include "app/profile_file.hpp"
#include "app/screens/settings/import_screen.hpp"
#include "content/files/text_file.hpp"
#include "missions/sharing/share_code.hpp"
#include "mods/mod_intake.hpp"

#include <set>

namespace flakfall::app {

namespace {

/// The text of each file that has a key of a mission.
void gather_files(const Node& node, std::set<std::string_view>& texts) {
    if (node.key_place.source) {
        texts.insert(node.key_place.source->text);
    }
    for (const auto& [key, child] : node.children) {
        gather_files(child, texts);
    }
}

bool has_new_mission_file(const Content& before, const Content& after, Name mission) {
    const auto files_in = [&](const Content& content) {
        std::set<std::string_view> texts;
        if (const Node* definition =
                content.tree->find(Words{"mission", content.rules->names.spell(mission)})) {
            gather_files(*definition, texts);
        }
        return texts;
    };
    return !files_in(after).empty() && files_in(after) != files_in(before);
}

} // namespace

App::App(std::shared_ptr<const Content> loaded, TextMeasure& text_measure,
         storage::Preferences preferences, const std::optional<std::filesystem::path>& data_folder)
    : ui(text_measure), profile(std::move(preferences), data_folder) {
    adopt(std::move(loaded));
}

void App::adopt(std::shared_ptr<const Content> loaded) {
    const bool restarts = plain_content_ && screens.plays_a_mission() &&
                          has_new_mission_file(*plain_content_, *loaded, next.choice.mission);
    plain_content_ = std::move(loaded);
    ui.content = apply_look_settings(*plain_content_, profile.settings());
    next.forget_what_is_gone();
    screens.reload();
    if (restarts) {
        screens.start_game();
    }
}

void App::follow_settings() {
    if (followed_settings_ == profile.settings()) {
        return;
    }
    const storage::Settings before = std::exchange(followed_settings_, profile.settings());
    if (!give_same_look(before, followed_settings_)) {
        adopt(plain_content_);
    }
    if (apply_to_window) {
        apply_to_window(before);
    }
}

void App::handle(const platform::WindowEvent& event) {
    ui.devices.handle(event);
    if (const auto* moved = std::get_if<platform::PointerMoved>(&event)) {
        ui.pointer = moved->pixel;
    } else if (const auto* pressed = std::get_if<platform::PointerPressed>(&event)) {
        ui.pointer = pressed->pixel;
    }
    if (!notices.handle(event)) {
        route(event);
    }
    follow_settings();
}

void App::route(const platform::WindowEvent& event) {
    const auto set_fullscreen = [this](bool wanted) {
        profile.preferences.change([&](storage::Settings& edited) { edited.fullscreen = wanted; });
    };
    const auto* key = std::get_if<platform::KeyPressed>(&event);
    const bool alt_enter = key != nullptr && key->key == platform::Key::enter && key->alt;
    if (const auto* trouble = std::get_if<platform::Trouble>(&event)) {
        ui.notices.add_problem(trouble->message);
    } else if (const auto* changed = std::get_if<platform::FullscreenChanged>(&event)) {
        set_fullscreen(changed->fullscreen);
    } else if (std::holds_alternative<platform::SaveAsked>(event)) {
        screens.save();
    } else if (const auto* saves = std::get_if<platform::SavesChanged>(&event)) {
        follow_other_tab(saves->include_mods);
    } else if (std::holds_alternative<platform::CloseAsked>(event) || screens.empty()) {
        screens.clear();
    } else if (const auto* dropped = std::get_if<platform::FileDropped>(&event)) {
        open_dropped(dropped->file);
    } else if (const auto* pasted = std::get_if<platform::TextPasted>(&event)) {
        take_pasted(*pasted);
    } else if (key != nullptr && key->with_ctrl == 'v' && ui.host.ask_for_paste) {
        ui.host.ask_for_paste();
    } else if (!alt_enter && (screens.top().takes_every_key() || ui::is_menu_control(event) ||
                              !is_action(profile.settings(), event, "fullscreen"))) {
        screens.handle(event);
    } else if (ui::press_in(event)) {
        set_fullscreen(!profile.settings().fullscreen);
    }
}

void App::open_dropped(const std::filesystem::path& file) {
    screens.handle(platform::FocusLost{}); // Pauses any game that is under way.
    if (is_profile_file(file)) {
        import_profile_and_tell(ui, screens, profile, file);
    } else if (is_mod(file)) {
        dropped_mods_.push_back(file);
    } else {
        screens.open_replay_file(file);
    }
}

void App::take_pasted(const platform::TextPasted& pasted) {
    if (screens.top().takes_text()) {
        std::string line = decode_text(pasted.text);
        std::ranges::replace_if(
            line, [](unsigned char letter) { return letter < ' '; }, ' ');
        screens.handle(platform::TextTyped{line});
    } else if (missions::has_code(pasted.text) && !screens.top().takes_paste()) {
        screens.handle(platform::FocusLost{}); // Pauses any game that is under way.
        screens.open_code(pasted.text);
    } else {
        screens.handle(pasted);
    }
}

void App::follow_other_tab(bool mods_have_changed) {
    const storage::Settings before = profile.settings();
    profile.preferences.refresh();
    profile.records.refresh();
    mods_await_loading_ = mods_await_loading_ || mods_have_changed ||
                          profile.settings().mods_off != before.mods_off ||
                          profile.settings().mod_order != before.mod_order;
    screens.reload();
}

bool App::take_mod_changes() {
    const bool are_due = !screens.holds_a_run() && std::exchange(mods_await_loading_, false);
    return std::exchange(profile.mods_have_changed, false) || are_due;
}

void App::take_in_dropped_mods(const mods::LiveContent& live) {
    if (dropped_mods_.empty() || screens.empty()) {
        return;
    }
    const bool is_during_run = screens.holds_a_run();
    std::vector<mods::ModArrival> arrivals = mods::take_in_mods(
        std::exchange(dropped_mods_, {}),
        {profile.mods, profile.preferences, live.sources(), live.media_check(), is_during_run});
    // Only the last few notices show, and a problem must be among them.
    std::ranges::stable_sort(arrivals, {}, &mods::ModArrival::is_problem);
    std::string last_file;
    for (const mods::ModArrival& arrival : arrivals) {
        last_file = arrival.file.empty() ? last_file : arrival.file;
        if (arrival.is_problem) {
            ui.notices.add_problem(arrival.message);
        } else {
            ui.notices.add_news(arrival.message);
        }
    }
    profile.mods_have_changed = profile.mods_have_changed || !last_file.empty();
    if (!last_file.empty() && !is_during_run) {
        screens.open_mods(last_file);
    }
}

} // namespace flakfall::app
