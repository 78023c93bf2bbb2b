#include "app/screens/missions/missions_screen.hpp"

#include "app/screens/missions/mission_panels.hpp"
#include "view/siege/mission_words.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::app {

namespace {

/// The sets that have a mission.
std::vector<const MissionSet*> filled_sets(const Rules& rules) {
    std::vector<const MissionSet*> sets;
    for (const MissionSet& set : rules.mission_sets) {
        if (std::ranges::count(rules.missions, set.name, &Mission::in_set) > 0) {
            sets.push_back(&set);
        }
    }
    return sets;
}

} // namespace

MissionsScreen::MissionsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                               const NextGame& next)
    : PageScreen(ui, screens), profile_(profile) {
    const Rules& rules = ui_.rules();
    const auto first = std::ranges::find_if(rules.missions, [&](const Mission& mission) {
        return next.choice.mission ? mission.name == next.choice.mission : medal_held(mission) == 0;
    });
    if (first != rules.missions.end()) {
        first_ = first->name;
        const std::vector<const MissionSet*> sets = filled_sets(rules);
        set_ = static_cast<std::size_t>(std::ranges::find(sets, first->in_set, &MissionSet::name) -
                                        sets.begin());
    }
}

int MissionsScreen::medal_held(const Mission& mission) const {
    return profile_.records.medals.of(ui_.spell(mission.name));
}

ui::Widget MissionsScreen::mission_row(const Mission& mission, std::size_t number,
                                       const text::Translator& say) {
    const Color ink = mix(colors().text, colors().muted, 0.3F);
    const bool is_open = is_mission_open(ui_.rules(), mission, profile_.records.medals);
    ui::Widget whole = ui::list_row(
        ui::row(ui::line(std::to_string(number), {26, true}, colors().muted, Align::centre)
                    .width(20)
                    .rigid(),
                ui::portrait(mission_portrait(ui_.rules(), mission),
                             is_open ? ui::Exhibit::State::plain : ui::Exhibit::State::locked)
                    .width(110)
                    .height(52),
                ui::column(ui::line(say(mission.title), {21, true}, ink).when_lit(colors().text),
                           ui::line(is_open ? view::describe_objective(mission, say)
                                            : say("Win the mission before this one first."_t),
                                    {15}, mix(colors().muted, ink, 0.4F)))
                    .gap(4)
                    .centred()
                    .width(1)
                    .grow(),
                medal_icons(medal_held(mission))),
        is_open ? [this, name = mission.name] { screens_.open_briefing(name); } : ui::Action{}, 68);
    whole.does.has_first_focus = mission.name == first_;
    return whole.named(ui_.spell(mission.name));
}

ui::Widget MissionsScreen::describe(const text::Translator& say) {
    const Rules& rules = ui_.rules();
    const std::vector<const MissionSet*> sets = filled_sets(rules);
    set_ = set_ < sets.size() ? set_ : 0;
    ui::Tabs tabs{.open = set_, .turn_to = [this](std::size_t set) { set_ = set; }};
    for (const MissionSet* set : sets) {
        tabs.all.push_back({say(set->title)});
    }
    std::vector<ui::Widget> rows;
    int medals = 0;
    for (const Mission& mission : rules.missions) {
        medals += medal_held(mission);
        if (mission.in_set == sets[set_]->name) {
            rows.push_back(mission_row(mission, rows.size() + 1, say));
        }
    }
    const std::string count =
        say("{done}/{needed}"_t,
            {{"done", medals}, {"needed", rules.missions.size() * medal_names.size()}});
    return ui::page(
        ui_, {.heading = say("Missions"_t),
              .corner = ui::row(ui::line(count, {20, true}, colors().reward),
                                medal_icon(static_cast<int>(medal_names.size()), 28, true))
                            .gap(7)
                            .padding(43, 0)
                            .rigid(),
              .tabs = std::move(tabs),
              .body = ui::list(colors(), std::move(rows)).padding(0, 6),
              .width = 1114,
              .footer{{say("Editor"_t), [this] { screens_.open_editor(); }},
                      {say("Received|missions"_t), [this] { screens_.open_received_missions(); }},
                      back_button()}});
}

} // namespace flakfall::app
