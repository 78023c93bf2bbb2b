#include "app/screens/front/missions_screen.hpp"

#include "app/screens/career/exhibits.hpp"
#include "app/screens/front/mission_panels.hpp"
#include "ui/widgets.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_board.hpp"
#include "view/siege/mission_words.hpp"

#include <fmt/format.h>

namespace flakfall::app {

MissionsScreen::MissionsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                               NextGame& next)
    : MenuScreen(ui, screens, "MISSIONS", {146, 1114, 76, 6}), profile_(profile), next_(next) {
    const Rules& rules = ui_.rules();
    const auto first = std::ranges::find_if(rules.missions, [&](const Mission& mission) {
        return next_.choice.mission ? mission.name == next_.choice.mission
                                    : medal_held(mission) == 0;
    });
    if (first == rules.missions.end()) {
        fill();
        return;
    }
    set_ = static_cast<std::size_t>(
        std::ranges::find(rules.mission_sets, first->in_set, &MissionSet::name) -
        rules.mission_sets.begin());
    fill();
    menu_.start_at(static_cast<std::size_t>(
        first - std::ranges::find(rules.missions, first->in_set, &Mission::in_set)));
}

int MissionsScreen::medal_held(const Mission& mission) const {
    return profile_.records.medals.of(ui_.spell(mission.name));
}

ui::MenuItem MissionsScreen::item_for(const Mission& mission, int number) {
    const std::string title = ui_.spell(mission.title);
    const auto paint = [this, title, number, earned = medal_held(mission),
                        objective = view::describe_objective(mission, ui_.translator()),
                        picture = ui::Exhibit{mission_portrait(ui_.rules(), mission)}](
                           DrawList& list, Rect box, Color ink) {
        const float y = box.centre().y;
        list.add(Label{std::to_string(number),
                       ui::take_left(box, 64).centre(),
                       {26, true},
                       colors().muted,
                       Align::centre});
        ui::draw_portrait(list, ui_.look(), picture, ui::take_left(box, 110).grown(-8));
        const float left = box.corner.x + 16;
        ui::add_line(list, ui_.measure, {title, {left, y - 11}, {21, true}, ink}, box.size.x - 220);
        ui::add_line(list, ui_.measure,
                     {objective, {left, y + 15}, {15}, mix(colors().muted, ink, 0.4F)},
                     box.size.x - 220);
        for (int medal = 1; medal <= std::ssize(medal_names); ++medal) {
            view::add_medal(list, ui_.look(), medal,
                            {box.right() - 196 + 50 * static_cast<float>(medal), y}, 44,
                            medal <= earned);
        }
    };
    return {.label = title,
            .choose = [this, name = mission.name] { screens_.open_briefing(name); },
            .paint = paint};
}

void MissionsScreen::fill() {
    const std::vector<MissionSet>& sets = ui_.rules().mission_sets;
    std::vector<ui::MenuItem> column;
    set_ = set_ < sets.size() ? set_ : 0;
    ui::Tabs tabs{.open = set_};
    for (const MissionSet& set : sets) {
        tabs.all.push_back({title_in(ui_.rules(), set)});
    }
    menu_.set_tabs(std::move(tabs), [this](std::size_t set) {
        set_ = set;
        fill();
    });
    for (const Mission& mission : ui_.rules().missions) {
        if (mission.in_set == sets[set_].name) {
            column.push_back(item_for(mission, static_cast<int>(column.size()) + 1));
        }
    }
    menu_.replace(std::move(column), {back_item()});
}

void MissionsScreen::draw_body(DrawList& list) {
    int medals = 0;
    for (const Mission& mission : ui_.rules().missions) {
        medals += medal_held(mission);
    }
    view::add_medal(list, ui_.look(), static_cast<int>(medal_names.size()), {1183, 36}, 28);
    list.add(Label{fmt::format("{}/{}", medals, ui_.rules().missions.size() * medal_names.size()),
                   {1162, 36},
                   {20, true},
                   colors().reward,
                   Align::right});
}

} // namespace flakfall::app
