#include "app/screens/front/briefing_screen.hpp"

#include "app/screens/front/mission_panels.hpp"
#include "core/utf8.hpp"
#include "ui/widgets.hpp"
#include "view/siege/mission_words.hpp"

namespace flakfall::app {

BriefingScreen::BriefingScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                               NextGame& next, const Mission& mission)
    : MenuScreen(ui, screens, upper_case(ui.spell(mission.title)),
                 {.top = 542, .width = 320, .step = 60}),
      profile_(profile), next_(next), rules_(ui_.content->rules), mission_(mission) {
    const auto begin = [this] {
        next_.choice.mission = mission_.name;
        screens_.start_game();
    };
    menu_.replace({{"Begin", begin, ui::confirm_key}}, {back_item()});
}

void BriefingScreen::draw_body(DrawList& list) {
    const NameBook& names = rules_->names;
    const MissionSet* set = find_named(rules_->mission_sets, mission_.in_set);
    ui::draw_subheading(list, ui_, std::string{names.spell(set != nullptr ? set->title : Name{})},
                        colors().muted);
    Rect room =
        ui::add_captioned_frame(list, ui_, {{190, 106}, {900, 190}}, "BRIEFING", colors().accent);
    ui::draw_portrait(list, ui_.look(), {mission_portrait(*rules_, mission_)},
                      ui::take_left(room, 170).grown(-8));
    ui::take_left(room, 24);
    ui::add_line(list, ui_.measure,
                 {view::describe_objective(mission_, ui_.look().translator(names)),
                  room.corner + Vec2{0, 8},
                  {24, true},
                  colors().text},
                 room.size.x);
    ui::take_top(room, 34);
    const ui::Passage brief{std::string{names.spell(mission_.brief)}, colors().text};
    ui::add_passages(list, ui_.measure, {&brief, 1}, room);
    draw_medals_panel(list, ui_, mission_, {{190, 308}, {900, 196}},
                      profile_.records.medals.of(names.spell(mission_.name)));
}

} // namespace flakfall::app
