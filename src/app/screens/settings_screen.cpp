#include "app/screens/settings_screen.hpp"

#include "app/screens/bindings_screen.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

struct SettingsPage {
    std::string_view title;
    /// Each setting, and what a turn adds to it.
    std::vector<std::pair<std::string_view, int>> settings;
};

const std::vector<SettingsPage>& settings_pages() {
    static const std::vector<SettingsPage> pages{{"Sound and display",
                                                  {{"master_volume", 10},
                                                   {"effects_volume", 10},
                                                   {"music_volume", 10},
                                                   {"fullscreen", 0},
                                                   {"vsync", 0},
                                                   {"frame_cap", 0}}},
                                                 {"Accessibility",
                                                  {{"game_speed", 10},
                                                   {"shake", 25},
                                                   {"reduced_flashing", 0},
                                                   {"background_dimming", 20},
                                                   {"crosshair_size", 25},
                                                   {"text_size", 15},
                                                   {"palette", 0}}},
                                                 {"Aiming",
                                                  {{"sensitivity", 10},
                                                   {"dead_zone", 5},
                                                   {"response_curve", 20},
                                                   {"slow_near_threats", 0},
                                                   {"one_button", 0}}},
                                                 {"Career", {{"unlock_everything", 0}}}};
    return pages;
}

/// A number without a step is the frame cap, which goes round the usual rates.
Scalar turned_value(const Field& field, const Scalar& value, int step, int direction) {
    constexpr std::array<double, 6> caps{0, 30, 60, 120, 144, 240};
    if (const auto* flag = std::get_if<bool>(&value)) {
        return !*flag;
    }
    const double number = std::get<double>(value);
    if (step > 0) {
        return std::clamp(number + step * direction, field.accepts.least, field.accepts.most);
    }
    return caps[turned(
        static_cast<std::size_t>(std::ranges::upper_bound(caps, number) - caps.begin()) - 1,
        direction, caps.size())];
}

std::string describe_setting(const Scalar& value, int step) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "on" : "off";
    }
    const double number = std::get<double>(value);
    return step > 0     ? fmt::format("{}%", number)
           : number > 0 ? fmt::format("{}", number)
                        : "the display's";
}

} // namespace

SettingsScreen::SettingsScreen(AppContext& app) : MenuScreen(app, "SETTINGS", {160, 560, 54, 8}) {
    fill();
}

MenuItem SettingsScreen::item_for(const Field& field, int step) {
    const auto now = [this, &field] { return std::get<Scalar>(field.get(&app_.settings())); };
    return {.label = as_words(field.name),
            .turn =
                [this, &field, now, step](int direction) {
                    app_.change_settings([&](Settings& settings) {
                        field.set(&settings, turned_value(field, now(), step, direction));
                    });
                },
            .value = [now, step] { return describe_setting(now(), step); },
            .help = std::string{field.help}};
}

MenuItem SettingsScreen::palette_item() {
    const auto turn = [this](int direction) {
        std::vector<std::string> names{""};
        for (const ColorScheme& scheme : app_.look().palettes) {
            names.push_back(app_.spell(scheme.name));
        }
        const auto current = static_cast<std::size_t>(
            std::ranges::find(names, app_.settings().palette) - names.begin());
        app_.change_settings([&](Settings& settings) {
            settings.palette = names[turned(current % names.size(), direction, names.size())];
        });
    };
    return {.label = "Colours",
            .turn = turn,
            .value =
                [this] {
                    return app_.settings().palette.empty() ? "usual"
                                                           : as_words(app_.settings().palette);
                },
            .help = "For colour blindness: weak green, weak red or weak blue."};
}

void SettingsScreen::fill() {
    const SettingsPage& page = settings_pages()[page_];
    std::vector<MenuItem> column{
        {.label = fmt::format("{} of {}:  {}", page_ + 1, settings_pages().size(), page.title),
         .turn = [this](int direction) {
             page_ = turned(page_, direction, settings_pages().size());
             fill();
         }}};
    for (const auto& [name, step] : page.settings) {
        if (!app_.abilities.paces_frames && (name == "vsync" || name == "frame_cap")) {
            continue;
        }
        const Field* field = find_field(fields_of<Settings>(), name);
        column.push_back(field != nullptr ? item_for(*field, step) : palette_item());
    }
    menu_.replace(std::move(column),
                  {{"Controls", [this] { app_.screens.open<BindingsScreen>(app_); }}, back_item()});
}

} // namespace flakfall
