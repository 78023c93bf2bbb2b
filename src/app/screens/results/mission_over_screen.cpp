#include "app/screens/results/mission_over_screen.hpp"

#include "app/screens/missions/mission_panels.hpp"
#include "core/utf8.hpp"
#include "sim/siege/medals.hpp"
#include "sim/siege/objective.hpp"
#include "view/siege/mission_words.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace flakfall::app {

void MissionOverScreen::go_back() {
    ResultScreen::go_back();
    screens_.open_missions();
}

bool MissionOverScreen::celebrates() const {
    constexpr int gold = 3;
    return medal_of(world_) == gold;
}

ResultScreen::Menu MissionOverScreen::menu(const text::Translator& say) {
    Menu buttons{.main{again_button("Try again"_t)}, .back = "Missions"_t};
    const std::vector<Mission>& missions = ui_.rules().missions;
    const auto played = std::ranges::find(missions, world_.setup.mission, &Mission::name);
    if (missions.end() - played > 1) {
        const auto open_next = [this, next = played[1].name] {
            next_.choice.mission = next;
            go_back();
            screens_.open_briefing(next);
        };
        buttons.main.insert(medal_of(world_) > 0 ? buttons.main.begin() : buttons.main.end(),
                            {say("Next mission"_t), open_next});
    }
    return buttons;
}

ui::Widget MissionOverScreen::summary(const text::Translator& say) {
    const Mission& mission = *mission_of(world_);
    const int medal = medal_of(world_);
    const std::string note = medal == 0 ? view::describe_objective(mission, say)
                             : !notes_.scored
                                 ? say("This game is not scored, so the medal is not kept."_t)
                             : placing_.new_best ? say("Your best yet!"_t)
                                                 : "";
    const MissionFigures done = achieved(world_);
    return ui::column(
        ui::spacer(24),
        ui::line(upper_case(say(mission.title)), {20, false, 0.2F}, colors().text, Align::centre)
            .width(560)
            .height(38),
        ui::column(verdict(say(medal > 0 ? view::medal_title(medal) : "Mission failed"_t), 48,
                           medal > 0 ? colors().reward : colors().danger),
                   medal > 0 ? medal_icon(medal, news_.exhibits.empty() ? 124 : 76, true)
                             : ui::Widget{},
                   ui::line(note, {18}, colors().text, Align::centre).height(36))
            .gap(4)
            .centred()
            .grow(),
        ui::column(medals_panel(ui_, mission, medal, &done).width(800).height(190), news_row(say))
            .gap(10));
}

} // namespace flakfall::app
