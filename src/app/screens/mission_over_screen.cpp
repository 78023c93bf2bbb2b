#include "app/screens/mission_over_screen.hpp"

#include "app/screens/briefing_screen.hpp"
#include "app/screens/mission_goals.hpp"
#include "app/screens/missions_screen.hpp"
#include "core/utf8.hpp"
#include "sim/siege/medals.hpp"
#include "sim/siege/objective.hpp"

namespace flakfall {

MissionOverScreen::MissionOverScreen(AppContext& app, const World& world, const GameNotes& notes,
                                     const GameResult& result)
    : ResultScreen(app, world, notes, result, {510}) {
    std::vector<MenuItem> column{again_item("Try again")};
    const std::vector<Mission>& missions = app.rules().missions;
    const auto played = std::ranges::find(missions, world.setup.mission, &Mission::name);
    if (missions.end() - played > 1) {
        const auto open_next = [this, next = played[1].name] {
            app_.choice.mission = next;
            go_back();
            BriefingScreen::open(app_, next);
        };
        column.insert(medal_of(world) > 0 ? column.begin() : column.end(),
                      {"Next mission", open_next});
    }
    menu_.replace(std::move(column), footer_with({}, "Missions"));
}

void MissionOverScreen::go_back() {
    ResultScreen::go_back();
    app_.screens.open<MissionsScreen>(app_);
}

void MissionOverScreen::draw_body(DrawList& list) {
    const Mission& mission = *mission_of(world_);
    const int medal = medal_of(world_);
    const std::string verdict =
        medal > 0 ? upper_case(medal_names[static_cast<std::size_t>(medal) - 1]) : "MISSION FAILED";
    list.add(Label{upper_case(title_of(mission, world_.rules->names)),
                   {overlay_middle, 70},
                   {20, false, 0.2F},
                   colors().muted,
                   Align::centre});
    add_shadowed(list, colors(),
                 {verdict,
                  {overlay_middle, 122},
                  heading_style,
                  medal > 0 ? colors().reward : colors().danger,
                  Align::centre});
    add_medal(list, app_.look(), medal, {overlay_middle, 206}, 96);
    const std::string note = medal == 0          ? describe_objective(mission, world_.rules->names)
                             : !notes_.scored    ? "NOT SAVED, AS THIS GAME IS NOT SCORED"
                             : placing_.new_best ? "YOUR BEST YET"
                                                 : "";
    list.add(Label{note,
                   {overlay_middle, medal == 0 ? 206.0F : 272.0F},
                   fitted({17}, note, 1100, app_.measure),
                   colors().text,
                   Align::centre});
    draw_news(list, {Rect::around({overlay_middle + 300, 206}, {400, 84}),
                     Rect::around({overlay_middle - 300, 206}, {400, 84})});
    const Goal done = achieved(world_);
    draw_goals(list, app_, mission, 330, medal, &done);
}

} // namespace flakfall
