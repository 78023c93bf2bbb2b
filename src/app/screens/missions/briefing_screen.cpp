#include "app/screens/missions/briefing_screen.hpp"

#include "app/screens/missions/mission_panels.hpp"
#include "missions/files/new_missions.hpp"

#include <utility>

namespace flakfall::app {

void BriefingScreen::reload() {
    if (const Mission* now = find_named(ui_.rules().missions, mission_.name)) {
        content_ = ui_.content;
        mission_ = *now;
    }
}

ui::Widget BriefingScreen::describe(const text::Translator& /*say*/) {
    const Rules& rules = *content_->rules;
    const text::Translator say = ui_.look().translator(rules.names);
    const MissionSet* set = find_named(rules.mission_sets, mission_.in_set);
    const auto begin = [this] {
        next_.choice.mission = mission_.name;
        screens_.start_game();
    };
    const auto edit_copy = [this, title = title_of_copy(say(mission_.title), say)] {
        screens_.edit_new_mission([&](const std::string& key) {
            return missions::copy_of(*content_, mission_.name, key, title);
        });
    };
    std::vector<ui::Button> footer{back_button()};
    if (!ui_.is_small()) {
        footer.insert(footer.begin(), {say("Edit a copy"_t), edit_copy});
    }
    return ui::page(
        ui_,
        {.heading = say(mission_.title),
         .subheading = ui::subheading(say(set != nullptr ? set->title : Name{}), colors().muted),
         .body =
             ui::column(briefing_panel(ui_, rules, mission_).height(190),
                        medals_panel(ui_, mission_,
                                     profile_.records.medals.of(rules.names.spell(mission_.name)))
                            .height(196))
                 .gap(12),
         .lead = ui::Button{say("Begin"_t), begin, ui::confirm_key},
         .width = 900,
         .footer = std::move(footer)});
}

} // namespace flakfall::app
