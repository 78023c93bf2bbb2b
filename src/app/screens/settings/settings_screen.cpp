#include "app/screens/settings/settings_screen.hpp"

#include "app/screens/settings/bindings_screen.hpp"
#include "app/screens/settings/import_screen.hpp"
#include "app/screens/settings/setting_items.hpp"

#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

struct SettingsPage {
    text::Phrase title;
    Name InterfaceImages::*icon;
    std::vector<SettingRow> rows;
};

std::vector<SettingsPage> settings_pages() {
    return {
        {"Sound"_t,
         &InterfaceImages::sound_tab,
         {{"master_volume", "Volume"_t, 5},
          {"effects_volume", "Effects"_t, 5},
          {"music_volume", "Music"_t, 5}}},
        {"Display"_t,
         &InterfaceImages::display_tab,
         {{"language", "Language"_t},
          {"fullscreen", "Fullscreen"_t},
          {"vsync", "Vertical sync"_t},
          {"frame_cap", "Frame limit"_t},
          {"text_size", "Text size"_t, 15},
          {"crosshair_size", "Crosshair size"_t, 25}}},
        {"Accessibility"_t,
         &InterfaceImages::comfort_tab,
         {{"reduced_flashing", "Reduced flashing"_t},
          {"shake", "Screen shake"_t, 25},
          {"background_dimming", "Dim the sky"_t, 20},
          {"palette", "Colours"_t},
          {"game_speed", "Game speed"_t, 10}}},
        {"Aiming"_t,
         &InterfaceImages::controls_tab,
         {{"sensitivity", "Aim speed"_t, 10},
          {"dead_zone", "Stick dead zone"_t, 5},
          {"response_curve", "Stick curve"_t, 20},
          {"slow_near_threats", "Aim assist"_t},
          {"rumble", "Rumble"_t, 25},
          {"aim_above_finger", "Aim above the finger"_t}}},
        {"Game"_t,
         &InterfaceImages::game_tab,
         {{"one_button", "One-button Classic"_t}, {"unlock_everything", "Unlock everything"_t}}}};
}

bool is_of_use(const ui::UiContext& ui, const SettingRow& row) {
    return row.name == "vsync" || row.name == "frame_cap" ? ui.host.paces_frames
           : row.name == "language"                       ? !ui.content->languages.empty()
                                                          : row.name != "rumble" || ui.host.rumbles;
}

} // namespace

void SettingsScreen::choose_profile_to_import() {
    if (ui_.host.ask_for_file) {
        ui_.host.ask_for_file();
    } else {
        screens_.open<ImportScreen>(ui_, screens_, profile_);
    }
}

ui::Widget SettingsScreen::describe(const text::Translator& say) {
    const std::vector<SettingsPage> pages = settings_pages();
    ui::Tabs tabs{.open = page_, .turn_to = [this](std::size_t page) { page_ = page; }};
    for (const SettingsPage& page : pages) {
        tabs.all.push_back({say(page.title), ui_.look().images.*page.icon});
    }
    std::vector<ui::Widget> rows;
    for (const SettingRow& row : pages[page_].rows) {
        if (is_of_use(ui_, row)) {
            const bool leads = row.name == "aim_above_finger" && ui_.host.is_touched;
            rows.insert(leads ? rows.begin() : rows.end(),
                        setting_item({ui_, profile_.preferences, feedback_}, row));
        }
    }
    if (page_ + 1 == pages.size()) {
        rows.push_back(ui::button(
            ui_,
            {.label = say("Export profile"_t),
             .press = [this] { export_profile_and_tell(ui_, screens_, profile_); },
             .detail = say("Saves your career, scores, runs, settings and mods as one file."_t)},
            70));
        rows.push_back(ui::button(
            ui_,
            {.label = say("Import profile"_t),
             .press = [this] { choose_profile_to_import(); },
             .detail = say("Adds an exported profile to this one. Nothing is removed."_t)},
            70));
    }
    return ui::page(ui_,
                    {.heading = say("Settings"_t),
                     .tabs = std::move(tabs),
                     .body = ui::list(colors(), std::move(rows)).padding(0, 1),
                     .width = 1114,
                     .footer{{say("Controls"_t),
                              [this] { screens_.open<BindingsScreen>(ui_, screens_, profile_); }},
                             back_button()}});
}

} // namespace flakfall::app
