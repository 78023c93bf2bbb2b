#include "app/screens/missions/received_screen.hpp"

#include "app/screens/missions/mission_panels.hpp"
#include "app/screens/question_screen.hpp"
#include "ui/widgets/page.hpp"

#include <utility>
#include <vector>

namespace flakfall::app {

void ReceivedScreen::handle(const platform::WindowEvent& event) {
    if (const auto* pasted = std::get_if<platform::TextPasted>(&event)) {
        screens_.open_code(pasted->text); // It has no code, and this says so.
    } else {
        interface_.handle(event);
    }
}

void ReceivedScreen::ask_to_forget(const storage::MissionShelf::Received& mission) {
    screens_.open<QuestionScreen>(
        ui_, screens_,
        QuestionScreen::Words{
            "Delete this mission?"_t,
            {"To play {title} again, you will need its code."_t, {{"title", mission.title}}},
            "Keep it|the mission"_t,
            "Delete"_t},
        [this, code = mission.code] {
            profile_.records.missions.forget(code);
            screens_.pop();
        });
}

ui::Widget ReceivedScreen::describe(const text::Translator& say) {
    const std::vector<storage::MissionShelf::Received>& received =
        profile_.records.missions.received();
    std::vector<ui::Widget> rows;
    for (auto mission = received.rbegin(); mission != received.rend(); ++mission) {
        rows.push_back(
            ui::row(ui::list_row(
                        ui::row(ui::line(mission->title, {21, true}, colors().text)
                                    .cut_to(1)
                                    .width(1)
                                    .grow(),
                                medal_icons(mission->medal)),
                        [this, code = mission->code] { screens_.open_code(code); }, 56)
                        .width(1)
                        .grow(),
                    ui::button(
                        ui_, {say("Delete"_t), [this, one = *mission] { ask_to_forget(one); }}, 44)
                        .width(150))
                .gap(8));
    }
    return ui::page(
        ui_,
        {.heading = say("Received missions"_t),
         .body =
             rows.empty()
                 ? ui::empty_list(
                       colors(), say("None yet"_t),
                       say("Copy a friend's code or link, and paste it here. Ctrl+V does that on any screen."_t))
                 : ui::list(colors(), std::move(rows)),
         .width = 900,
         .footer{{say("Paste a code"_t), ui_.host.ask_for_paste}, back_button()}});
}

} // namespace flakfall::app
