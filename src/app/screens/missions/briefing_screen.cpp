#include "app/screens/missions/briefing_screen.hpp"

#include "app/screens/missions/mission_panels.hpp"
#include "view/siege/mission_words.hpp"

#include <utility>

namespace flakfall::app {

ui::Widget BriefingScreen::describe(const text::Translator& /*say*/) {
    const text::Translator say = ui_.look().translator(rules_->names);
    const MissionSet* set = find_named(rules_->mission_sets, mission_.in_set);
    const auto begin = [this] {
        next_.choice.mission = mission_.name;
        screens_.start_game();
    };
    ui::Widget brief =
        ui::row(
            ui::portrait(mission_portrait(*rules_, mission_)).width(170).height(120),
            ui::column(ui::line(view::describe_objective(mission_, say), {24, true}, colors().text),
                       ui::paragraph(say(mission_.brief), {17}, colors().text))
                .gap(10)
                .width(1)
                .grow())
            .gap(24);
    return ui::page(
        ui_,
        {.heading = say(mission_.title),
         .subheading = ui::subheading(say(set != nullptr ? set->title : Name{}), colors().muted),
         .body =
             ui::column(ui::panel(say("Briefing"_t), colors().accent, std::move(brief)).height(190),
                        medals_panel(ui_, mission_,
                                     profile_.records.medals.of(rules_->names.spell(mission_.name)))
                            .height(196),
                        ui::button(ui_, {say("Begin"_t), begin, ui::confirm_key}, 52).width(320))
                 .gap(12),
         .width = 900,
         .footer{back_button()}});
}

} // namespace flakfall::app
