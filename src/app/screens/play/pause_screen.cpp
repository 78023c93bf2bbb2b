#include "app/screens/play/pause_screen.hpp"

#include "app/controls/actions.hpp"
#include "app/controls/control_names.hpp"
#include "app/controls/control_table.hpp"
#include "app/screens/front/mission_panels.hpp"
#include "app/screens/play/send_screen.hpp"
#include "app/screens/question_screen.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/medals.hpp"
#include "sim/siege/objective.hpp"
#include "ui/widgets.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_words.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr ui::MenuLayout pause_layout{.top = 158, .width = 360, .step = 64, .middle = 280};

std::string describe_standing(const play::Match& match) {
    const World& world = match.world();
    if (const Mission* mission = mission_of(world)) {
        return view::describe_objective(*mission, {text::Language{}, world.rules->names});
    }
    const std::string points = view::counted(world.score, "point", "points");
    return world.wave == 0     ? points
           : match.is_scored() ? fmt::format("Wave {} · {}", world.wave, points)
                               : fmt::format("Wave {} · {} · Not scored", world.wave, points);
}

} // namespace

PauseScreen::PauseScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                         play::Match& match, platform::InputDevice device,
                         const std::function<bool()>& save, const std::function<void()>& give_up)
    : MenuScreen(ui, screens, "", pause_layout), profile_(profile), match_(match), device_(device),
      build_(ui, screens, match.world()) {
    std::vector<ui::MenuItem> column{back_item("Resume"),
                                     {"Settings", [this] { screens_.open_settings(); }},
                                     {.label = "Save and leave",
                                      .choose = [this, save] { save_and_leave(save); },
                                      .detail = "Continue later from the title screen"},
                                     leaving_item("Start again",
                                                  [this, give_up] {
                                                      give_up();
                                                      screens_.start_game();
                                                  }),
                                     leaving_item("End the game", [this, give_up] {
                                         give_up();
                                         screens_.go_to_title();
                                     })};
    if (!build_.is_empty()) {
        column.insert(column.begin() + 1, build_.item());
    }
    if (is_free_play(match.world())) {
        column.insert(column.begin() + 1, {"Send a threat", [this, &match] {
                                               screens_.open<SendScreen>(ui_, screens_, match);
                                           }});
    }
    menu_.replace(std::move(column));
    ui_.play(ui_.look().sounds.pause);
}

ui::MenuItem PauseScreen::leaving_item(const std::string& label,
                                       const std::function<void()>& leave) {
    if (mission_of(match_.world()) != nullptr) {
        return {label, leave}; // A mission is too short to ask about.
    }
    return {label, [this, label, leave] {
                screens_.open<QuestionScreen>(
                    ui_, screens_,
                    QuestionScreen::Words{"END THIS GAME?", "You will not be able to continue it.",
                                          "Keep it", label},
                    leave);
            }};
}

void PauseScreen::save_and_leave(const std::function<bool()>& save) {
    const bool is_written = save();
    is_leaving_ = is_written && ui_.host.confirm_saves;
    if (is_leaving_) {
        ui_.host.confirm_saves();
    } else {
        leave_or_ask(is_written);
    }
}

void PauseScreen::leave_or_ask(bool is_saved) {
    const auto leave = [this] { screens_.go_to_title(); };
    if (is_saved) {
        leave();
    } else {
        screens_.open<QuestionScreen>(
            ui_, screens_,
            QuestionScreen::Words{"THE GAME WAS NOT SAVED",
                                  "If you leave now, your latest progress may be lost.", "Stay",
                                  "Leave anyway"},
            leave);
    }
}

void PauseScreen::handle(const platform::WindowEvent& event) {
    if (const auto* answer = std::get_if<platform::SavesConfirmed>(&event);
        answer != nullptr && std::exchange(is_leaving_, false)) {
        leave_or_ask(answer->are_stored);
        return;
    }
    const std::optional<platform::KeyPressed> key = ui::menu_key(event);
    const bool is_for_menu =
        key ? key->key != platform::Key::other && key->key != platform::Key::character : true;
    MenuScreen::handle(is_action(profile_.settings(), event, "pause") && !is_for_menu
                           ? platform::WindowEvent{platform::KeyPressed{platform::Key::escape}}
                           : event);
}

void PauseScreen::draw_background(DrawList& list) {
    list.add(Veil{colors().panel.faded(0.84F)});
    ui::draw_heading(list, ui_, "PAUSED");
}

void PauseScreen::draw_body(DrawList& list) {
    const World& world = match_.world();
    const NameBook& names = world.rules->names;
    std::vector<ui::Passage> orders;
    for (const Twist* twist : twists_of(*world.rules, world.setup.mode, world.setup.seed)) {
        orders.push_back(
            {view::describe_twist(*twist, ui_.look().translator(names)), colors().text});
    }
    const Mission* mission = mission_of(world);
    ui::draw_subheading(list, ui_, describe_standing(match_), colors().text);

    Rect room{{484, 130}, {696, 438}};
    const bool has_pad_in_hand = ui_.devices.last_used() == platform::InputDevice::pad;
    draw_control_table(list, ui_, profile_.settings(), world,
                       has_pad_in_hand ? platform::InputDevice::pad : device_,
                       ui::take_top(room, 184));
    ui::take_top(room, 12);
    if (!orders.empty()) {
        ui::add_passages(list, ui_.measure, orders,
                         ui::add_captioned_frame(list, ui_, ui::take_left(room, 300), "TWISTS",
                                                 colors().warning));
        ui::take_left(room, 12);
    }
    if (mission != nullptr) {
        const MissionFigures done = achieved(world);
        draw_medals_panel(list, ui_, *mission, room, 0, &done);
    } else if (!build_.is_empty()) {
        build_.draw(list, room);
    }
}

} // namespace flakfall::app
