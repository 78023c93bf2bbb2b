#include "app/screens/missions/try_screen.hpp"

#include "app/controls/actions.hpp"
#include "app/controls/hints.hpp"
#include "app/controls/touch_buttons.hpp"
#include "app/screens/missions/mission_panels.hpp"
#include "core/utf8.hpp"
#include "missions/editing/draft.hpp"
#include "ui/widgets/frames.hpp"
#include "view/field/aiming.hpp"
#include "view/siege/mission_words.hpp"
#include "view/soundtrack.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace flakfall::app {
namespace {

constexpr double verdict_seconds = 1.6;
constexpr ui::Hotkey restart_key{"key:R", "pad:y"};

} // namespace

TryScreen::TryScreen(ui::UiContext& ui, Navigator& screens, const storage::Settings& settings,
                     Feedback& feedback, Plan plan)
    : PageScreen(ui, screens), settings_(settings), feedback_(feedback), plan_(std::move(plan)) {
    interface_.focus_needs_pointing = true;
    begin();
}

void TryScreen::begin() {
    const missions::PlayableMission& mission = plan_.mission;
    play::Match& match = match_.emplace(
        ui_.content, plan_.is_practice() ? missions::made_harmless(mission).rules : mission.rules,
        mission.setup());
    while (match.world().tick < plan_.first_tick && match.world().outcome == Outcome::playing &&
           !match.world().runaway) {
        match.tick(missions::next_input(match.world(), plan_.lead_in));
    }
    if (plan_.is_practice()) {
        match.command(ReloadCommand{mission.rules});
    }
    match.take_cues();
    match.skip_moment();
    controls_.emplace(ui_, settings_, match);
    is_paused_ = false;
    since_end_ = 0;
}

void TryScreen::go_back() {
    screens_.pop();
    feedback_.music = {};
    if (!plan_.is_practice()) {
        const World& world = match_->world();
        plan_.report(missions::attempt_in(match_->replay(), world.mode().field),
                     world.outcome != Outcome::playing);
    }
}

void TryScreen::handle(const platform::WindowEvent& event) {
    const bool is_key = std::holds_alternative<platform::KeyPressed>(event);
    if (std::holds_alternative<platform::FocusLost>(event)) {
        is_paused_ = true;
        controls_->clear();
    } else if (is_key && ui::back_key.is_pressed_in(event)) {
        go_back();
    } else if (is_key && restart_key.is_pressed_in(event)) {
        begin();
    } else if (is_action(settings_, event, "pause")) {
        is_paused_ = !is_paused_;
        controls_->clear();
    } else if (is_paused_) {
        interface_.handle(event);
    } else if (ui::menu_key(event) || !interface_.handle(event)) {
        controls_->handle(event);
    }
}

void TryScreen::update(double seconds) {
    if (is_paused_ || needs_turning(ui_)) {
        return;
    }
    controls_->update(seconds);
    match_->advance(seconds * settings_.game_speed / 100);
    std::ranges::copy(match_->take_cues(), std::back_inserter(ui_.cues));
    const World& world = match_->world();
    feedback_.music = world.outcome == Outcome::playing ? view::music_of(world) : Name{};
    feedback_.danger = view::danger_of(world);
    if (world.runaway) {
        ui_.notices.add_problem(
            {"This mission sends more than the game can handle, and was stopped."_t});
    }
    since_end_ += world.outcome != Outcome::playing ? seconds : 0;
    if (world.runaway || since_end_ > verdict_seconds) {
        go_back();
    }
}

ui::Widget TryScreen::describe(const text::Translator& say) {
    const World& world = match_->world();
    if (is_paused_) {
        return ui::column(
                   ui::button(
                       ui_, {say("Resume"_t), [this] { is_paused_ = false; }, ui::confirm_key}, 56)
                       .width(360),
                   ui::button(ui_, {say("Start again"_t), [this] { begin(); }, restart_key}, 56)
                       .width(360),
                   ui::button(ui_, back_button("Leave"_t), 56).width(360))
            .gap(8)
            .centred()
            .painted(ui::veil(colors().panel.faded(0.7F)));
    }
    const auto pause = [this] {
        is_paused_ = true;
        controls_->clear();
    };
    if (needs_turning(ui_)) {
        return turn_request(ui_, pause);
    }
    if (world.outcome != Outcome::playing) {
        return plan_.is_practice() ? verdict_banner(say("End of practice"_t), colors().text)
                                   : mission_verdict(ui_, world);
    }
    if (ui_.uses_fingers()) {
        return touch_buttons(ui_, world, pause, *controls_);
    }
    const std::string keys =
        text::side_by_side({plan_.is_practice() ? say("Practice"_t) : "",
                            say("Again: {key}"_t, {{"key", ui_.label_of("key:R")}}),
                            say("Leave: {key}"_t, {{"key", ui_.label_of("key:Escape")}})});
    return ui::column(ui::spacer(56),
                      ui::line(ui_.devices.last_used() == platform::InputDevice::pad ? "" : keys,
                               {15}, colors().text.faded(0.75F), Align::right)
                          .shadowed()
                          .padding(20, 0),
                      ui::filler(), ui::pause_in_corner(pause));
}

void TryScreen::draw(Frame& frame, bool on_top) {
    const World& world = match_->world();
    view::DrawOptions options{.hud = view::HudNotes{0, true, match_->is_hurrying()},
                              .banners = !is_paused_ && world.outcome == Outcome::playing,
                              .under_crosshairs = [&] { PageScreen::draw(frame, on_top); }};
    if (needs_turning(ui_)) {
        options.hud.reset();
        options.banners = false;
    } else if (!is_paused_) {
        options.players.push_back(view::aiming_at(world, controls_->aim(0), ui_.window_size));
    }
    match_->draw(options, ui_.measure, frame);
}

} // namespace flakfall::app
