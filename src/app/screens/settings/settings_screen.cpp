#include "app/screens/settings/settings_screen.hpp"

#include "app/screens/settings/bindings_screen.hpp"
#include "app/screens/settings/import_screen.hpp"
#include "app/screens/settings/setting_items.hpp"

namespace flakfall::app {
namespace {

struct SettingsPage {
    const char* title;
    Name InterfaceImages::*icon;
    std::vector<SettingRow> rows;
};

const std::vector<SettingsPage>& settings_pages() {
    static const std::vector<SettingsPage> pages{
        {"Sound",
         &InterfaceImages::sound_tab,
         {{"master_volume", "Volume", 5},
          {"effects_volume", "Effects", 5},
          {"music_volume", "Music", 5}}},
        {"Display",
         &InterfaceImages::display_tab,
         {{"fullscreen", "Fullscreen"},
          {"vsync", "Vertical sync"},
          {"frame_cap", "Frame limit"},
          {"text_size", "Text size", 15},
          {"crosshair_size", "Crosshair size", 25}}},
        {"Accessibility",
         &InterfaceImages::comfort_tab,
         {{"reduced_flashing", "Reduced flashing"},
          {"shake", "Screen shake", 25},
          {"background_dimming", "Dim the sky", 20},
          {"palette", "Colours"},
          {"game_speed", "Game speed", 10}}},
        {"Aiming",
         &InterfaceImages::controls_tab,
         {{"sensitivity", "Aim speed", 10},
          {"dead_zone", "Stick dead zone", 5},
          {"response_curve", "Stick curve", 20},
          {"slow_near_threats", "Aim assist"},
          {"rumble", "Rumble", 25}}},
        {"Game",
         &InterfaceImages::game_tab,
         {{"one_button", "One-button Classic"}, {"unlock_everything", "Unlock everything"}}}};
    return pages;
}

bool works_on(const platform::HostAbilities& host, const SettingRow& row) {
    return row.name == "vsync" || row.name == "frame_cap" ? host.paces_frames
                                                          : row.name != "rumble" || host.rumbles;
}

} // namespace

SettingsScreen::SettingsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                               Feedback& feedback)
    : MenuScreen(ui, screens, "SETTINGS", {150, 1114, 78, 6}), profile_(profile),
      feedback_(feedback) {
    fill();
}

void SettingsScreen::choose_profile_to_import() {
    if (ui_.host.ask_for_file) {
        ui_.host.ask_for_file();
    } else {
        screens_.open<ImportScreen>(ui_, screens_, profile_);
    }
}

void SettingsScreen::fill() {
    ui::Tabs tabs{.open = page_};
    for (const SettingsPage& page : settings_pages()) {
        tabs.all.push_back({page.title, ui_.look().images.*page.icon});
    }
    menu_.set_tabs(std::move(tabs), [this](std::size_t page) {
        page_ = page;
        fill();
    });
    std::vector<ui::MenuItem> column;
    for (const SettingRow& row : settings_pages()[page_].rows) {
        if (works_on(ui_.host, row)) {
            column.push_back(setting_item({ui_, profile_.preferences, feedback_}, row));
        }
    }
    if (page_ + 1 == settings_pages().size()) {
        column.push_back(
            {.label = "Export profile",
             .choose = [this] { export_profile_and_tell(ui_, screens_, profile_); },
             .detail = "Saves your career, scores, runs, settings and mods as one file."});
        column.push_back({.label = "Import profile",
                          .choose = [this] { choose_profile_to_import(); },
                          .detail = "Adds an exported profile to this one. Nothing is removed."});
    }
    menu_.replace(std::move(column),
                  {{"Controls", [this] { screens_.open<BindingsScreen>(ui_, screens_, profile_); }},
                   back_item()});
}

} // namespace flakfall::app
