#include "app/screens/missions/mission_panels.hpp"

#include "app/screens/career/portrait.hpp"
#include "ui/widgets/frames.hpp"
#include "view/siege/mission_board.hpp"
#include "view/siege/mission_words.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace flakfall::app {

ui::Portrait mission_portrait(const Rules& rules, const Mission& mission) {
    Name subject = mission.destroy ? mission.destroy : mission.protect;
    const auto missions_sending = [&](const Sortie& sortie) {
        return std::ranges::count_if(rules.missions, [&](const Mission& other) {
            return std::ranges::count(other.sorties, sortie.prefab, &Sortie::prefab) > 0;
        });
    };
    if (!subject && !mission.sorties.empty()) {
        subject = std::ranges::min_element(mission.sorties, {}, missions_sending)->prefab;
    }
    const Blueprint* prefab = find_named(rules.prefabs, subject);
    return prefab != nullptr ? prefab_portrait(rules, *prefab) : ui::Portrait{};
}

ui::Widget medal_icon(int medal, float size, bool is_earned) {
    return ui::Widget{}.width(size).height(size).painted([=](const ui::Canvas& canvas) {
        view::add_medal(canvas.list, canvas.look, medal, canvas.box.centre(),
                        std::min(canvas.box.size.x, canvas.box.size.y), is_earned);
    });
}

ui::Widget medals_panel(const ui::UiContext& ui, const Mission& mission, int earned,
                        const MissionFigures* done) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    ui::Widget rows = ui::column().gap(2);
    int medal = 0;
    for (const MissionFigures& target : mission.medal_targets) {
        const bool is_earned = ++medal <= earned;
        const std::string aside = done != nullptr ? view::describe_medal_target(target, say, done)
                                  : is_earned     ? say("Earned"_t)
                                                  : "";
        rows.add(
            ui::row(ui::row(medal_icon(medal, 42, is_earned || done == nullptr)).width(46).rigid(),
                    ui::line(view::describe_medal_target(target, say), {20}, colors.text).grow(),
                    ui::line(aside, {16}, is_earned ? colors.reward : colors.muted, Align::right))
                .gap(14)
                .grow());
    }
    return ui::panel(
        say("Medals"_t), colors.reward, std::move(rows),
        ui::line(say("Each one needs those before it"_t), {14}, colors.muted, Align::right));
}

} // namespace flakfall::app
