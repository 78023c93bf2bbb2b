#include "app/screens/briefing_screen.hpp"

#include "app/screens/mission_goals.hpp"
#include "app/screens/play_screen.hpp"
#include "core/utf8.hpp"

namespace flakfall {

BriefingScreen::BriefingScreen(AppContext& app, const Mission& mission)
    : MenuScreen(app, upper_case(title_of(mission, app.rules().names)), {540}, 110),
      rules_(app.content->rules), mission_(mission) {
    const auto begin = [this] {
        app_.choice.mission = mission_.name;
        app_.screens.restart_with<PlayScreen>(app_);
    };
    menu_.replace({{"Begin", begin}}, {back_item()});
}

void BriefingScreen::open(AppContext& app, Name mission) {
    if (const Mission* found = find_named(app.rules().missions, mission)) {
        app.screens.open<BriefingScreen>(app, *found);
    }
}

void BriefingScreen::draw_body(DrawList& list) {
    const NameBook& names = rules_->names;
    add_paragraph(
        list, app_.measure,
        {std::string{names.spell(mission_.brief)}, {overlay_middle, 180}, {20}, colors().text},
        860);
    const std::string objective = describe_objective(mission_, names);
    list.add(Label{objective,
                   {overlay_middle, 278},
                   fitted({20, true}, objective, 1100, app_.measure),
                   colors().accent,
                   Align::centre});
    draw_goals(list, app_, mission_, 348, static_cast<int>(medal_names.size()));
}

} // namespace flakfall
