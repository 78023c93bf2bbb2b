#include "app/screens/missions/mission_panels.hpp"

#include "app/screens/career/portrait.hpp"
#include "content/value_text.hpp"
#include "core/utf8.hpp"
#include "sim/siege/medals.hpp"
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

ui::Widget medal_icons(int earned) {
    ui::Widget medals = ui::row().gap(6).rigid();
    for (int medal = 1; medal <= std::ssize(medal_names); ++medal) {
        medals.add(medal_icon(medal, 44, medal <= earned));
    }
    return medals;
}

bool is_mission_open(const Rules& rules, const Mission& mission, const storage::Medals& medals) {
    const auto is_won = [&](const Mission& one) {
        return medals.of(rules.names.spell(one.name)) > 0;
    };
    const auto place = std::ranges::find(rules.missions, mission.name, &Mission::name);
    const MissionSet* set = find_named(rules.mission_sets, mission.in_set);
    return set == nullptr || !set->in_order || is_won(mission) || place == rules.missions.begin() ||
           place[-1].in_set != mission.in_set || is_won(place[-1]);
}

ui::Widget briefing_panel(const ui::UiContext& ui, const Rules& rules, const Mission& mission) {
    const text::Translator say = ui.look().translator(rules.names);
    const Palette& colors = ui.look().colors;
    const Battery* battery = find_named(rules.batteries, mission.battery);
    ui::Widget words =
        ui::column(ui::paragraph(say(mission.before), {17}, colors.reward),
                   ui::line(view::describe_objective(mission, say), {24, true}, colors.text),
                   ui::paragraph(say(mission.brief), {17}, colors.text));
    return ui::panel(
        say("Briefing"_t), colors.accent,
        ui::row(ui::portrait(mission_portrait(rules, mission)).width(170).height(120),
                words.gap(10).width(1).grow())
            .gap(24),
        ui::line(battery != nullptr ? say(battery->title) : "", {14}, colors.muted, Align::right));
}

void share_mission(ui::UiContext& ui, const std::function<std::string()>& make) try {
    ui.host.copy(ui.host.link_prefix + make());
    ui.notices.add_news(
        {ui.host.link_prefix.empty()
             ? "The mission's code is copied. A friend pastes it into Flakfall with Ctrl+V."_t
             : "The mission's link is copied. Paste it to a friend."_t});
} catch (const std::runtime_error& error) {
    ui.notices.add_problem(error);
}

ui::Widget verdict_banner(const std::string& words, Color color) {
    return ui::column(
               ui::line(upper_case(words), {48, true, 0.12F}, color, Align::centre).shadowed(),
               ui::spacer(160))
        .centred();
}

ui::Widget mission_verdict(const ui::UiContext& ui, const World& world) {
    const int medal = medal_of(world);
    return verdict_banner(
        ui.translator()(medal > 0 ? view::medal_title(medal) : "Mission failed"_t),
        medal > 0 ? ui.look().colors.reward : ui.look().colors.danger);
}

std::string title_of_copy(const std::string& title, const text::Translator& say) {
    const std::string copy = say("{title} (copy)"_t, {{"title", title}});
    return count_letters(copy) <= longest_text ? copy : title;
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
