#include "app/screens/missions/missions_screen.hpp"

#include "app/screens/missions/mission_panels.hpp"
#include "view/siege/mission_words.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::app {

MissionsScreen::MissionsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                               const NextGame& next)
    : PageScreen(ui, screens), profile_(profile) {
    const Rules& rules = ui_.rules();
    const auto first = std::ranges::find_if(rules.missions, [&](const Mission& mission) {
        return next.choice.mission ? mission.name == next.choice.mission : medal_held(mission) == 0;
    });
    if (first != rules.missions.end()) {
        first_ = first->name;
        set_ = static_cast<std::size_t>(
            std::ranges::find(rules.mission_sets, first->in_set, &MissionSet::name) -
            rules.mission_sets.begin());
    }
}

int MissionsScreen::medal_held(const Mission& mission) const {
    return profile_.records.medals.of(ui_.spell(mission.name));
}

ui::Widget MissionsScreen::mission_row(const Mission& mission, std::size_t number,
                                       const text::Translator& say) {
    const Color ink = mix(colors().text, colors().muted, 0.3F);
    ui::Widget medals = ui::row().gap(6).rigid();
    for (int medal = 1; medal <= std::ssize(medal_names); ++medal) {
        medals.add(medal_icon(medal, 44, medal <= medal_held(mission)));
    }
    ui::Widget whole = ui::list_row(
        ui::row(ui::line(std::to_string(number), {26, true}, colors().muted, Align::centre)
                    .width(20)
                    .rigid(),
                ui::portrait(mission_portrait(ui_.rules(), mission)).width(110).height(52),
                ui::column(ui::line(say(mission.title), {21, true}, ink).when_lit(colors().text),
                           ui::line(view::describe_objective(mission, say), {15},
                                    mix(colors().muted, ink, 0.4F)))
                    .gap(4)
                    .centred()
                    .width(1)
                    .grow(),
                std::move(medals)),
        [this, name = mission.name] { screens_.open_briefing(name); }, 68);
    whole.does.has_first_focus = mission.name == first_;
    return whole.named(ui_.spell(mission.name));
}

ui::Widget MissionsScreen::describe(const text::Translator& say) {
    const Rules& rules = ui_.rules();
    set_ = set_ < rules.mission_sets.size() ? set_ : 0;
    ui::Tabs tabs{.open = set_, .turn_to = [this](std::size_t set) { set_ = set; }};
    for (const MissionSet& set : rules.mission_sets) {
        tabs.all.push_back({say(set.title)});
    }
    std::vector<ui::Widget> rows;
    int medals = 0;
    for (const Mission& mission : rules.missions) {
        medals += medal_held(mission);
        if (mission.in_set == rules.mission_sets[set_].name) {
            rows.push_back(mission_row(mission, rows.size() + 1, say));
        }
    }
    const std::string count =
        say("{done}/{needed}"_t,
            {{"done", medals}, {"needed", rules.missions.size() * medal_names.size()}});
    return ui::page(ui_,
                    {.heading = say("Missions"_t),
                     .corner = ui::row(ui::line(count, {20, true}, colors().reward),
                                       medal_icon(static_cast<int>(medal_names.size()), 28, true))
                                   .gap(7)
                                   .padding(43, 0)
                                   .rigid(),
                     .tabs = std::move(tabs),
                     .body = ui::list(colors(), std::move(rows)).padding(0, 6),
                     .width = 1114,
                     .footer{back_button()}});
}

} // namespace flakfall::app
