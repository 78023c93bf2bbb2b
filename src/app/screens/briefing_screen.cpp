#include "app/screens/briefing_screen.hpp"

#include "app/screens/mission_goals.hpp"
#include "app/screens/play_screen.hpp"
#include "core/utf8.hpp"

namespace flakfall {

BriefingScreen::BriefingScreen(Shell& shell, const Mission& mission)
    : MenuScreen(shell, upper_case(title_of(mission, shell.rules().names)), {540}, 110),
      rules_(shell.content->rules), mission_(mission) {
    const auto begin = [this] {
        shell_.choice.mission = mission_.name;
        shell_.screens.restart_with<PlayScreen>(shell_);
    };
    menu_.replace({{"Begin", begin}}, {back_item()});
}

void BriefingScreen::open(Shell& shell, Name mission) {
    if (const Mission* found = find_named(shell.rules().missions, mission)) {
        shell.screens.open<BriefingScreen>(shell, *found);
    }
}

void BriefingScreen::draw_body(DrawList& list) {
    const NameBook& names = rules_->names;
    add_paragraph(
        list, shell_.measure,
        {std::string{names.spell(mission_.brief)}, {overlay_middle, 180}, {20}, colors().text},
        860);
    const std::string objective = describe_objective(mission_, names);
    list.add(Label{objective,
                   {overlay_middle, 278},
                   fitted({20, true}, objective, 1100, shell_.measure),
                   colors().accent,
                   Align::centre});
    draw_goals(list, shell_, mission_, 348, static_cast<int>(medal_names.size()));
}

} // namespace flakfall
