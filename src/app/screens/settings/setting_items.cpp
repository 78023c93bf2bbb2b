#include "app/screens/settings/setting_items.hpp"

#include "ui/tabs.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

void make_switch(ui::MenuItem& item, SettingTargets targets, const Field& field) {
    item.is_on = [targets, &field] {
        return std::get<bool>(std::get<Scalar>(field.get(&targets.preferences.settings())));
    };
    item.turn = [targets, &field, is_on = item.is_on](int) {
        targets.preferences.change(
            [&](storage::Settings& settings) { field.set(&settings, Scalar{!is_on()}); });
    };
}

void make_slider(ui::MenuItem& item, SettingTargets targets, const Field& field, double step) {
    const double least = field.accepts.least;
    const double range = field.accepts.most - least;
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
        if (field.name == "rumble") {
            targets.feedback.shake_pads({1, 0.8F, 0.25F}); // Lets the player feel the new strength.
        }
    };
    item.value = [now] { return fmt::format("{}%", now()); };
    item.share = [=] { return static_cast<float>((now() - least) / range); };
    item.turn = [=](int direction) { set(now() + step * direction); };
    item.slide = [=](float share) { set(least + std::round(double{share} * range / step) * step); };
}

void make_frame_cap(ui::MenuItem& item, SettingTargets targets) {
    item.value = [targets] {
        const int cap = targets.preferences.settings().frame_cap;
        return cap > 0 ? fmt::format("{} a second", cap) : "Match the display";
    };
    item.turn = [targets](int direction) {
        constexpr std::array caps{0, 30, 60, 120, 144, 240};
        const auto above =
            std::ranges::upper_bound(caps, targets.preferences.settings().frame_cap) - caps.begin();
        targets.preferences.change([&](storage::Settings& settings) {
            settings.frame_cap =
                caps[ui::turned(static_cast<std::size_t>(above) - 1, direction, caps.size())];
        });
    };
}

void make_palette(ui::MenuItem& item, SettingTargets targets) {
    item.detail = "Colours that stay apart if you see green, red or blue weakly.";
    item.value = [targets] {
        return targets.preferences.settings().palette.empty()
                   ? "Standard"
                   : view::as_words(targets.preferences.settings().palette);
    };
    item.turn = [targets](int direction) {
        std::vector<std::string> names{""};
        for (const ColorScheme& scheme : targets.ui.look().palettes) {
            names.push_back(targets.ui.spell(scheme.name));
        }
        const auto current = static_cast<std::size_t>(
            std::ranges::find(names, targets.preferences.settings().palette) - names.begin());
        targets.preferences.change([&](storage::Settings& settings) {
            settings.palette = names[ui::turned(current % names.size(), direction, names.size())];
        });
    };
}

} // namespace

ui::MenuItem setting_item(SettingTargets targets, const SettingRow& row) {
    ui::MenuItem item{row.label};
    const Field* field = find_field(fields_of<storage::Settings>(), row.name);
    if (field == nullptr) {
        make_palette(item, targets);
        return item;
    }
    item.detail = field->help;
    if (field->kind == ValueKind::flag) {
        make_switch(item, targets, *field);
    } else if (row.step > 0) {
        make_slider(item, targets, *field, row.step);
    } else {
        make_frame_cap(item, targets);
    }
    return item;
}

} // namespace flakfall::app
