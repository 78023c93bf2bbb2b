#include "app/screens/play/pause_screen.hpp"

#include "app/controls/actions.hpp"
#include "app/controls/control_names.hpp"
#include "app/controls/control_table.hpp"
#include "app/screens/missions/mission_panels.hpp"
#include "app/screens/play/send_screen.hpp"
#include "app/screens/question_screen.hpp"
#include "app/screens/stored_names.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/medals.hpp"
#include "sim/siege/objective.hpp"
#include "view/siege/mission_words.hpp"

#include <string>
#include <utility>
#include <vector>

namespace flakfall::app {

PauseScreen::PauseScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                         play::Match& match, platform::InputDevice device,
                         std::function<bool()> save, ui::Action give_up)
    : PageScreen(ui, screens), profile_(profile), match_(match), device_(device),
      save_(std::move(save)), give_up_(std::move(give_up)), world_(match.world()) {
    ui_.play(ui_.look().sounds.pause);
}

ui::Button PauseScreen::leaving_button(text::Phrase label, const ui::Action& then) {
    const ui::Action leave = [this, then] {
        give_up_();
        then();
    };
    const ui::Action ask = [this, label, leave] {
        screens_.open<QuestionScreen>(
            ui_, screens_,
            QuestionScreen::Words{"End this game?"_t,
                                  {"You will not be able to continue it."_t},
                                  "Keep it|the game"_t,
                                  label},
            leave);
    };
    // A mission is too short to ask about.
    return {ui_.translator()(label), mission_of(world_) != nullptr ? leave : ask};
}

void PauseScreen::save_and_leave() {
    const bool is_written = save_();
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
            QuestionScreen::Words{"The game was not saved"_t,
                                  {"If you leave now, your latest progress may be lost."_t},
                                  "Stay"_t,
                                  "Leave anyway"_t},
            leave);
    }
}

void PauseScreen::handle(const platform::WindowEvent& event) {
    if (const auto* answer = std::get_if<platform::SavesConfirmed>(&event);
        answer != nullptr && std::exchange(is_leaving_, false)) {
        leave_or_ask(answer->are_stored);
    } else if (is_action(profile_.settings(), event, "pause") && !ui::is_menu_control(event)) {
        interface_.handle(platform::KeyPressed{platform::Key::escape});
    } else {
        interface_.handle(event);
    }
}

ui::Widget PauseScreen::menu(const text::Translator& say) {
    std::vector<ui::Button> buttons{back_button("Resume"_t)};
    if (is_free_play(world_)) {
        buttons.push_back(
            {say("Send a threat"_t), [this] { screens_.open<SendScreen>(ui_, screens_, match_); }});
    }
    if (!build_.is_empty()) {
        buttons.push_back(build_.button());
    }
    buttons.insert(buttons.end(),
                   {{say("Settings"_t), [this] { screens_.open_settings(); }},
                    {.label = say("Save and leave"_t),
                     .press = [this] { save_and_leave(); },
                     .detail = say("Continue later from the title screen"_t)},
                    leaving_button("Start again"_t, [this] { screens_.start_game(); }),
                    leaving_button("End the game"_t, [this] { screens_.go_to_title(); })});
    ui::Widget all = ui::column().gap(8);
    for (ui::Button& face : buttons) {
        all.add(ui::button(ui_, std::move(face), 56));
    }
    return all;
}

ui::Widget PauseScreen::panels(const text::Translator& say) {
    std::vector<ui::Passage> twists;
    for (const Twist* twist : twists_of(*world_.rules, world_.setup.mode, world_.setup.seed)) {
        twists.push_back({view::describe_twist(*twist, say), colors().text});
    }
    ui::Widget lower = ui::row().gap(12).height(242).grow();
    if (!twists.empty()) {
        lower.add(ui::panel(say("Twists"_t), colors().warning, ui::passages(twists).fits_text())
                      .width(300));
    }
    const float width = twists.empty() ? 696 : 384;
    if (const Mission* mission = mission_of(world_)) {
        const MissionFigures done = achieved(world_);
        lower.add(medals_panel(ui_, *mission, 0, &done).width(width));
    } else if (!build_.is_empty()) {
        lower.add(build_.panel({width, 242}).width(width));
    }
    const bool has_pad_in_hand = ui_.devices.last_used() == platform::InputDevice::pad;
    return ui::column(control_table(ui_, profile_.settings(), world_,
                                    has_pad_in_hand ? platform::InputDevice::pad : device_)
                          .height(184),
                      std::move(lower))
        .gap(12);
}

ui::Widget PauseScreen::describe(const text::Translator& /*say*/) {
    const text::Translator say = ui_.look().translator(world_.rules->names);
    const Mission* mission = mission_of(world_);
    const bool has_waves = world_.wave > 0;
    const std::string standing =
        mission != nullptr
            ? view::describe_objective(*mission, say)
            : text::side_by_side({has_waves ? say("Wave {wave}"_t, {{"wave", world_.wave}}) : "",
                                  describe_points(world_.score, say),
                                  has_waves && !match_.is_scored() ? say("Not scored"_t) : ""});
    return ui::page(
        ui_, {.heading = say("Paused"_t),
              .subheading = ui::subheading(standing, colors().text),
              .body = ui::column(ui::spacer(24),
                                 ui::row(menu(say).width(360), panels(say).width(696)).gap(24)),
              .width = 1080});
}

} // namespace flakfall::app
