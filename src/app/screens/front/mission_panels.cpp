#include "app/screens/front/mission_panels.hpp"

#include "app/screens/career/portrait.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "view/siege/mission_board.hpp"
#include "view/siege/mission_words.hpp"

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

void draw_medals_panel(DrawList& list, const ui::UiContext& ui, const Mission& mission, Rect box,
                       int earned, const MissionFigures* done) {
    const Palette& colors = ui.look().colors;
    Rect room = ui::add_captioned_frame(list, ui, box, "MEDALS", colors.reward);
    ui::add_line(list, ui.measure,
                 {"Each one needs those before it",
                  {room.right(), box.corner.y + 23},
                  {14},
                  colors.muted,
                  Align::right},
                 room.size.x - 120);
    const float height = room.size.y / static_cast<float>(mission.medal_targets.size());
    int medal = 0;
    for (const MissionFigures& target : mission.medal_targets) {
        Rect row = ui::take_top(room, height);
        const bool is_earned = ++medal <= earned;
        const float y = row.centre().y;
        view::add_medal(list, ui.look(), medal, ui::take_left(row, 46).centre(),
                        std::min(height - 4, 44.0F), is_earned || done == nullptr);
        const std::string aside =
            done != nullptr
                ? view::describe_medal_target(target, {text::Language{}, NameBook{}}, done)
            : is_earned ? "Earned"
                        : "";
        const float aside_width = std::min(ui.measure.width(aside, {16}), row.size.x * 0.45F);
        ui::add_line(
            list, ui.measure,
            {aside, {row.right(), y}, {16}, is_earned ? colors.reward : colors.muted, Align::right},
            aside_width);
        ui::add_line(list, ui.measure,
                     {view::describe_medal_target(target, {text::Language{}, NameBook{}}),
                      {row.corner.x + 14, y},
                      {20},
                      colors.text},
                     row.size.x - aside_width - 30);
    }
}

} // namespace flakfall::app
