#include "app/screens/results/mission_over_screen.hpp"

#include "app/screens/missions/mission_panels.hpp"
#include "core/utf8.hpp"
#include "missions/sharing/shared_mission.hpp"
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

void MissionOverScreen::share() {
    share_mission(ui_, [this] {
        const std::optional<Replay> replay =
            profile_.records.replays.read(storage::ReplayStore::Kind::finished, notes_.id);
        return missions::make_code(
            *ui_.content, world_.setup.mission,
            missions::attempt_in(replay.value_or(Replay{}), world_.mode().field));
    });
}

ResultScreen::Menu MissionOverScreen::menu(const text::Translator& say) {
    Menu buttons{.main{again_button("Try again"_t)}, .back = "Missions"_t};
    const std::vector<Mission>& missions = ui_.rules().missions;
    const auto played = std::ranges::find(missions, world_.setup.mission, &Mission::name);
    if (missions.end() - played > 1 &&
        is_mission_open(ui_.rules(), played[1], profile_.records.medals)) {
        const auto open_next = [this, next = played[1].name] {
            next_.choice.mission = next;
            go_back();
            screens_.open_briefing(next);
        };
        buttons.main.insert(medal_of(world_) > 0 ? buttons.main.begin() : buttons.main.end(),
                            {say("Next mission"_t), open_next});
    }
    if (medal_of(world_) > 0 && played != missions.end()) {
        buttons.footer.push_back({say("Share"_t), [this] { share(); }});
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
        ui::column(
            verdict(say(medal > 0 ? view::medal_title(medal) : "Mission failed"_t), 48,
                    medal > 0 ? colors().reward : colors().danger),
            medal > 0 ? medal_icon(medal, news_.exhibits.empty() && !mission.after ? 124 : 76, true)
                      : ui::Widget{},
            ui::paragraph(medal > 0 ? say(mission.after) : "", {17}, colors().text, Align::centre)
                .width(900),
            ui::line(note, {18}, colors().text, Align::centre).height(36))
            .gap(4)
            .centred()
            .grow(),
        ui::column(medals_panel(ui_, mission, medal, &done).width(800).height(190), news_row(say))
            .gap(10));
}

} // namespace flakfall::app
