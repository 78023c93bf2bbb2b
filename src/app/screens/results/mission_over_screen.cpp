#include "app/screens/results/mission_over_screen.hpp"

#include "app/screens/front/mission_panels.hpp"
#include "core/utf8.hpp"
#include "sim/siege/medals.hpp"
#include "sim/siege/objective.hpp"
#include "view/siege/mission_board.hpp"
#include "view/siege/mission_words.hpp"

namespace flakfall::app {

MissionOverScreen::MissionOverScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                                     NextGame& next, const World& world, const GameNotes& notes,
                                     const GameResult& result)
    : ResultScreen(ui, screens, profile, next, world, notes, result) {
    std::vector<ui::MenuItem> column{again_item("Try again")};
    const std::vector<Mission>& missions = ui_.rules().missions;
    const auto played = std::ranges::find(missions, world.setup.mission, &Mission::name);
    if (missions.end() - played > 1) {
        const auto open_next = [this, next = played[1].name] {
            next_.choice.mission = next;
            go_back();
            screens_.open_briefing(next);
        };
        column.insert(medal_of(world) > 0 ? column.begin() : column.end(),
                      {"Next mission", open_next});
    }
    menu_.replace(std::move(column), footer_with({}, "Missions"));
}

void MissionOverScreen::go_back() {
    ResultScreen::go_back();
    screens_.open_missions();
}

void MissionOverScreen::draw_body(DrawList& list) {
    const Mission& mission = *mission_of(world_);
    const int medal = medal_of(world_);
    const std::string verdict =
        medal > 0 ? upper_case(medal_names[static_cast<std::size_t>(medal) - 1]) : "MISSION FAILED";
    const bool has_news = !news_.exhibits.empty();
    ui::add_line(list, ui_.measure,
                 {upper_case(ui_.translator()(mission.title)),
                  {overlay_middle, 44},
                  {20, false, 0.2F},
                  colors().text,
                  Align::centre},
                 560);
    draw_verdict(list, verdict, medal > 0 ? 92 : 140, 48,
                 medal > 0 ? colors().reward : colors().danger);
    view::add_medal(list, ui_.look(), medal, {overlay_middle, has_news ? 162.0F : 192.0F},
                    has_news ? 76 : 124);
    const std::string note = medal == 0       ? view::describe_objective(mission, ui_.translator())
                             : !notes_.scored ? "This game is not scored, so the medal is not kept."
                             : placing_.new_best ? "Your best yet!"
                                                 : "";
    const Rect goals{{240, has_news ? 234.0F : 308.0F}, {800, has_news ? 186.0F : 196.0F}};
    ui::add_line(list, ui_.measure,
                 {note,
                  {overlay_middle, medal == 0 ? 200 : goals.corner.y - 20},
                  {18},
                  colors().text,
                  Align::centre},
                 1100);
    const MissionFigures done = achieved(world_);
    draw_medals_panel(list, ui_, mission, goals, medal, &done);
    draw_news(list, {{ui::page_area.corner.x, 430}, {ui::page_area.size.x, 74}});
}

} // namespace flakfall::app
