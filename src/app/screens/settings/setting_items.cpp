#include "app/screens/settings/setting_items.hpp"

#include "ui/widgets/settings.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

ui::Widget row_with(SettingTargets targets, const SettingRow& row, ui::Widget control) {
    const text::Translator say = targets.ui.translator();
    const Palette& colors = targets.ui.look().colors;
    return ui::setting_row(colors, say(row.label),
                           ui::line(say(storage::explanation_of(row.name)), {14}, colors.muted),
                           std::move(control))
        .named(std::string{row.name});
}

ui::Widget switch_item(SettingTargets targets, const SettingRow& row, const Field& field) {
    const bool is_on = std::get<bool>(std::get<Scalar>(field.get(&targets.preferences.settings())));
    const auto toggle = [targets, &field, is_on](int) {
        targets.preferences.change(
            [&](storage::Settings& settings) { field.set(&settings, Scalar{!is_on}); });
    };
    return ui::turnable(row_with(targets, row, ui::on_off_switch(targets.ui, is_on)), targets.ui,
                        toggle, &InterfaceSounds::menu_toggle);
}

ui::Widget slider_item(SettingTargets targets, const SettingRow& row, const Field& field) {
    const double least = field.accepts.least;
    const double range = field.accepts.most - least;
    const double step = row.step;
    const auto now = [targets, &field] {
        return std::get<double>(std::get<Scalar>(field.get(&targets.preferences.settings())));
    };
    const auto set = [targets, &field, now](double wanted) {
        wanted = std::clamp(wanted, field.accepts.least, field.accepts.most);
        if (wanted == now()) {
            return;
        }
        targets.preferences.change(
            [&](storage::Settings& settings) { field.set(&settings, Scalar{wanted}); });
        targets.ui.play(targets.ui.look().sounds.menu_slide);
        if (field.name == "rumble") {
            targets.feedback.shake_pads({1, 0.8F, 0.25F}); // Lets the player feel the new strength.
        }
    };
    ui::Widget control =
        ui::row(ui::slider(static_cast<float>((now() - least) / range),
                           [=](float share) {
                               set(least + std::round(double{share} * range / step) * step);
                           }),
                ui::line(targets.ui.translator()("{percent}%"_t, {{"percent", std::lround(now())}}),
                         {18}, targets.ui.look().colors.text, Align::right)
                    .width(76))
            .width(300);
    return row_with(targets, row, std::move(control)).on_arrow([=](ui::Nudge way) {
        set(now() + step * way.across);
        return way.across != 0;
    });
}

/// A row that goes through `options`, each a value of the setting with its label.
template <typename Stored>
ui::Widget chooser_item(SettingTargets targets, const SettingRow& row,
                        Stored storage::Settings::*setting,
                        const std::vector<std::pair<Stored, std::string>>& options) {
    const auto found = std::ranges::find(options, targets.preferences.settings().*setting,
                                         &std::pair<Stored, std::string>::first);
    const auto current = static_cast<std::size_t>(found - options.begin()) % options.size();
    const auto turn = [=](int direction) {
        targets.preferences.change([&](storage::Settings& settings) {
            settings.*setting = options[ui::turned(current, direction, options.size())].first;
        });
    };
    return ui::turnable(
        row_with(targets, row,
                 ui::chooser(targets.ui.look().colors, options[current].second, turn).width(314)),
        targets.ui, turn, &InterfaceSounds::menu_move);
}

ui::Widget frame_cap_item(SettingTargets targets, const SettingRow& row) {
    std::vector<std::pair<int, std::string>> caps;
    for (const int cap :
         std::set{0, 30, 60, 120, 144, 240, targets.preferences.settings().frame_cap}) {
        caps.emplace_back(
            cap, targets.ui.translator()(cap > 0 ? "{frames} a second"_t : "Match the display"_t,
                                         {{"frames", cap}}));
    }
    return chooser_item(targets, row, &storage::Settings::frame_cap, caps);
}

} // namespace

ui::Widget setting_item(SettingTargets targets, const SettingRow& row) {
    const text::Translator say = targets.ui.translator();
    if (row.name == "palette") {
        std::vector<std::pair<std::string, std::string>> palettes{{"", say("Standard|colours"_t)}};
        for (const ColorScheme& scheme : targets.ui.look().palettes) {
            palettes.emplace_back(targets.ui.spell(scheme.name), say(scheme.title));
        }
        return chooser_item(targets, row, &storage::Settings::palette, palettes);
    }
    if (row.name == "language") {
        std::vector<std::pair<std::string, std::string>> languages{
            {text::Language{}.code, text::Language{}.title}};
        for (const auto& language : targets.ui.content->languages) {
            languages.emplace_back(language->code, language->title);
        }
        return chooser_item(targets, row, &storage::Settings::language, languages);
    }
    const Field& field = *find_field(fields_of<storage::Settings>(), row.name);
    return field.kind == ValueKind::flag ? switch_item(targets, row, field)
           : row.step > 0                ? slider_item(targets, row, field)
                                         : frame_cap_item(targets, row);
}

} // namespace flakfall::app
