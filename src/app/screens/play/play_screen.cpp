#include "app/screens/play/play_screen.hpp"

#include "app/controls/actions.hpp"
#include "app/controls/control_names.hpp"
#include "app/controls/hints.hpp"
#include "app/controls/touch_buttons.hpp"
#include "app/screens/play/pause_screen.hpp"
#include "app/screens/play/send_screen.hpp"
#include "app/screens/results/game_over_screen.hpp"
#include "app/screens/results/mission_over_screen.hpp"
#include "career/deeds.hpp"
#include "career/standing.hpp"
#include "sim/siege/objective.hpp"
#include "view/soundtrack.hpp"

namespace flakfall::app {

PlayScreen::PlayScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                       Feedback& feedback, play::Match match)
    : ui_(ui), screens_(screens), profile_(profile), next_(next), feedback_(feedback),
      match_(std::move(match)), saver_(profile_.records, match_, next_.take_recording_path()),
      controls_(ui, profile.settings(), match_), played_with_(ui_.devices.last_used()) {}

bool PlayScreen::asks_for_pause(const platform::WindowEvent& event) const {
    const auto* plug = std::get_if<platform::PadPlugged>(&event);
    // With the inspector open, the player is likely to be switching to an editor to watch a change.
    return (std::holds_alternative<platform::FocusLost>(event) && !inspector_) ||
           (plug != nullptr && !plug->in) || is_action(profile_.settings(), event, "pause") ||
           (std::holds_alternative<platform::KeyPressed>(event) &&
            ui::is_press(event, platform::Key::escape));
}

void PlayScreen::handle(const platform::WindowEvent& event) {
    if (is_inspecting() && inspector_->handle(event)) {
        return;
    }
    if (inspector_ && (is_action(profile_.settings(), event, "inspector") ||
                       ui::is_press(event, platform::Key::escape))) {
        inspector_.reset();
    } else if (is_action(profile_.settings(), event, "inspector")) {
        inspector_.emplace(ui_, profile_, match_, edits_);
    } else if (asks_for_pause(event)) {
        save_and_pause();
    } else if (is_free_play(match_.world()) && !inspector_ && send_key.is_pressed_in(event)) {
        controls_.clear();
        screens_.open<SendScreen>(ui_, screens_, match_);
    } else if (ui::press_in(event) && match_.is_stopped_for_a_moment()) {
        match_.skip_moment();
    } else if (is_inspecting() || match_.is_stopped_for_a_moment() || !overlay_.handle(event)) {
        if (ui::press_in(event)) {
            match_.skip_moment();
        }
        controls_.handle(event);
    }
    follow_field_area();
}

void PlayScreen::follow_field_area() {
    controls_.set_field_area(is_inspecting() ? std::optional{inspector_->field_area()}
                                             : std::nullopt);
}

void PlayScreen::save_and_pause() {
    saver_.save_now();
    pause();
}

void PlayScreen::pause() {
    overlay_.cover();
    controls_.clear();
    screens_.open<PauseScreen>(
        ui_, screens_, profile_, match_, played_with_, [this] { return saver_.suspend(); },
        [this] { give_up(); });
}

void PlayScreen::go_on() {
    match_.go_on();
    match_.tick();
    finished_ = false;
    screens_.pop();
}

void PlayScreen::update(double seconds) {
    const storage::Settings& settings = profile_.settings();
    if (needs_turning(ui_) && !finished_) {
        controls_.clear();
        return;
    }
    follow_field_area();
    controls_.update(seconds);
    played_with_ = ui_.devices.last_used();
    match_.notes().assisted = match_.notes().assisted || (settings.is_assisted() && !finished_);
    match_.advance(match_.pass_moment(std::min(seconds, FixedStepClock::longest_frame_seconds)) *
                   settings.game_speed / 100);
    if (match_.is_stopped_for_a_moment()) {
        overlay_.cover();
    } else {
        overlay_.update(seconds);
    }
    std::ranges::copy(match_.take_cues(), std::back_inserter(ui_.cues));
    const World& world = match_.world();
    if (const std::optional<platform::Rumble> rumble =
            rumbler_.update(world, match_.take_jolt() / ui_.look().feel.full_rumble, seconds);
        rumble && !match_.has_bot()) {
        feedback_.shake_pads(*rumble, world.setup.players);
    }
    feedback_.music = world.outcome == Outcome::playing ? view::music_of(world) : Name{};
    feedback_.danger = view::danger_of(world);
    if (finished_) {
        return;
    }
    if (world.outcome != Outcome::playing || world.runaway) {
        show_result();
    } else {
        saver_.save_if_due();
    }
}

GameResult PlayScreen::finish() {
    finished_ = true;
    const career::Standing standing = profile_.standing(*ui_.content);
    const storage::CareerRecord before = standing.with_goals();
    const Placing placing = saver_.finish(
        profile_.settings().name, career::deeds_in(match_.world(), match_.notes(), *ui_.content));
    if (match_.is_scored()) {
        profile_.records.career.add(standing.with_goals());
    }
    return {placing, news_since(standing, before)};
}

/// Ends the game without a result screen, so any career news is shown as a notice.
void PlayScreen::give_up() {
    const std::vector<ui::Exhibit> news = finish().news.exhibits;
    if (news.empty()) {
        return;
    }
    ui_.play(ui_.look().sounds.goal);
    const ui::Exhibit& first = news.front();
    ui_.notices.add_news(
        {news.size() == 1 ? "{kind}: {title}"_t
                          : "{kind}: {title}, and {count} more. See Career."_t,
         {{"kind", first.caption}, {"title", first.title}, {"count", news.size() - 1}}});
}

void PlayScreen::show_result() {
    const GameResult result = finish();
    const World& world = match_.world();
    if (mission_of(world) != nullptr && !world.runaway) {
        screens_.open<MissionOverScreen>(ui_, screens_, profile_, next_, world, match_.notes(),
                                         result);
    } else {
        screens_.open<GameOverScreen>(ui_, screens_, profile_, next_, world, match_.notes(), result,
                                      std::exchange(last_moments_, {}), [this] { go_on(); });
    }
}

void PlayScreen::save() {
    if (finished_) {
        return;
    }
    while (match_.has_waiting_input() && !match_.has_bot() && !match_.world().runaway) {
        match_.tick(); // A card that was just clicked must not be lost.
    }
    saver_.suspend();
}

void PlayScreen::close() {
    if (finished_) {
        return;
    }
    if (match_.has_bot()) {
        finish();
    } else {
        saver_.suspend();
    }
    saver_.let_go();
}

void PlayScreen::draw(Frame& frame, bool on_top) {
    if (is_inspecting() && on_top) {
        inspector_->draw(frame);
        return;
    }
    const World& world = match_.world();
    const std::int64_t best =
        mission_of(world) == nullptr && !finished_
            ? profile_.records.scores.best(storage::table_for(match_.notes(), *world.rules))
            : 0;
    view::DrawOptions options{
        .hud = view::HudNotes{best, match_.is_scored(), on_top && match_.is_hurrying()},
        .banners = on_top};
    if (on_top && match_.has_bot()) {
        options.players = view::recorded_aims(world, ui_.window_size);
    } else if (on_top) {
        options.hud->controls =
            world.wave <= 1 ? controls_hint(ui_, profile_.settings(), world) : view::ControlsHint{};
        for (int player = 0; player < world.sides(); ++player) {
            options.players.push_back(
                view::aiming_at(world, controls_.aim(player), ui_.window_size));
        }
    }
    if (match_.rival() && !finished_) {
        options.hud->rival_score = match_.rival()->score();
    }
    if (needs_turning(ui_) || (ui_.uses_fingers() && world.is_choosing())) {
        options.players = {};
    }
    if (on_top && (!match_.is_stopped_for_a_moment() || needs_turning(ui_))) {
        options.under_crosshairs = [&] { overlay_.draw(frame.overlay); };
    } else if (!on_top) {
        options.hud.reset(); // The HUD would lie behind a page's heading.
    }
    // A phone has no room for a board between the HUD's figures, nor for either behind its request.
    if (needs_turning(ui_) || (ui_.is_small() && world.is_choosing())) {
        options.hud.reset();
        options.banners = match_.is_stopped_for_a_moment() && !needs_turning(ui_);
    }
    match_.draw(options, ui_.measure, frame);
    last_moments_.record(world, frame.field);
}

} // namespace flakfall::app
