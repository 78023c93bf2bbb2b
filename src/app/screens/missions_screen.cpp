#include "app/screens/missions_screen.hpp"

#include "app/screens/briefing_screen.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_board.hpp"
#include "view/siege/mission_words.hpp"

#include <fmt/format.h>

namespace flakfall {

MissionsScreen::MissionsScreen(AppContext& app) : MenuScreen(app, "MISSIONS", {190, 620, 58, 7}) {
    const Rules& rules = app.rules();
    const auto first = std::ranges::find_if(rules.missions, [&](const Mission& mission) {
        return app.choice.mission ? mission.name == app.choice.mission : medal_held(mission) == 0;
    });
    if (first == rules.missions.end()) {
        fill();
        return;
    }
    set_ = static_cast<std::size_t>(
        std::ranges::find(rules.mission_sets, first->in_set, &MissionSet::name) -
        rules.mission_sets.begin());
    fill();
    menu_.start_at(1 +
                   static_cast<std::size_t>(
                       first - std::ranges::find(rules.missions, first->in_set, &Mission::in_set)));
}

int MissionsScreen::medal_held(const Mission& mission) const {
    return app_.records.medals.of(app_.spell(mission.name));
}

MenuItem MissionsScreen::item_for(const Mission& mission, int number) {
    const std::string title = title_of(mission, app_.rules().names);
    return {
        .label = title,
        .choose = [this, name = mission.name] { BriefingScreen::open(app_, name); },
        .help = describe_objective(mission, app_.rules().names),
        .paint =
            [this, title, number, earned = medal_held(mission)](DrawList& list, Rect box,
                                                                Color ink) {
                const float y = box.centre().y;
                list.add(Label{std::to_string(number),
                               {box.corner.x + 40, y},
                               {21, true},
                               colors().muted,
                               Align::centre});
                list.add(Label{
                    title, {box.corner.x + 76, y}, fitted({22}, title, 370, app_.measure), ink});
                for (int medal = 1; medal <= std::ssize(medal_names); ++medal) {
                    add_medal(list, app_.look(), medal,
                              {box.right() - 176 + 42 * static_cast<float>(medal), y}, 36,
                              medal <= earned);
                }
            }};
}

void MissionsScreen::fill() {
    const std::vector<MissionSet>& sets = app_.rules().mission_sets;
    std::vector<MenuItem> column;
    if (!sets.empty()) {
        set_ = std::min(set_, sets.size() - 1);
        column.push_back({.label = fmt::format("{} of {}:  {}", set_ + 1, sets.size(),
                                               app_.spell(sets[set_].title)),
                          .turn = [this, count = sets.size()](int direction) {
                              set_ = turned(set_, direction, count);
                              fill();
                          }});
    }
    for (const Mission& mission : app_.rules().missions) {
        if (mission.in_set == sets[set_].name) {
            column.push_back(item_for(mission, static_cast<int>(column.size())));
        }
    }
    menu_.replace(std::move(column), {back_item()});
}

void MissionsScreen::draw_body(DrawList& list) {
    int medals = 0;
    for (const Mission& mission : app_.rules().missions) {
        medals += medal_held(mission);
    }
    list.add(Label{
        fmt::format("{} OF {} MEDALS", medals, app_.rules().missions.size() * medal_names.size()),
        {overlay_middle, 122},
        {16, false, 0.2F},
        colors().reward,
        Align::centre});
}

} // namespace flakfall
