#include "app/screens/play_screen.hpp"

#include "app/controls/hints.hpp"
#include "app/screens/game_over_screen.hpp"
#include "app/screens/mission_over_screen.hpp"
#include "app/screens/pause_screen.hpp"
#include "sim/components/pixel_looks.hpp"

namespace flakfall {
namespace {

Match new_match(const Shell& shell) {
    Match match{shell.content, shell.next_setup(),
                find_named(shell.content->bots, shell.choice.bot)};
    match.notes().scored = match.is_scored() && (!shell.choice.wave || shell.choice.mission);
    return match;
}

/// So that "Play again" gives a game of the same kind.
void choose_like(Shell& shell, const Setup& setup) {
    const bool has_mode = find_named(shell.rules().modes, setup.mode) != nullptr && !setup.mission;
    const bool has_difficulty = find_named(shell.rules().difficulties, setup.difficulty) != nullptr;
    shell.choice = {has_mode ? setup.mode : shell.choice.mode,
                    has_difficulty ? setup.difficulty : shell.choice.difficulty, setup.players,
                    setup.mission};
}

} // namespace

PlayScreen::PlayScreen(Shell& shell) : PlayScreen(shell, new_match(shell)) {}

PlayScreen::PlayScreen(Shell& shell, Match match)
    : shell_(shell), match_(std::move(match)),
      keeper_(shell.records, match_, shell.next_recording()), controls_(shell, match_) {}

void PlayScreen::go_on_from(Shell& shell, const Viewer& viewer, const std::string& id) {
    Match match{shell.content, viewer};
    match.notes().id = id;
    match.notes().scored = match.is_scored() && !id.empty();
    choose_like(shell, match.world().setup);
    shell.screens.clear();
    auto screen = std::make_unique<PlayScreen>(shell, std::move(match));
    PlayScreen& game = *screen;
    shell.screens.push(std::move(screen));
    game.pause();
}

void PlayScreen::resume(Shell& shell, const std::string& id) {
    if (!shell.records.replays.claim(id)) {
        shell.notices.add_problem(
            "Another copy of Flakfall is playing that run. Close it there first.");
        return;
    }
    std::optional<Playback> playback =
        shell.records.replays.open(ReplayShelf::Kind::suspended, id, shell.rules());
    if (!playback) {
        return;
    }
    Viewer viewer{shell.content, std::move(*playback)};
    viewer.seek(viewer.length());
    viewer.finish_seeking();
    if (const auto second = viewer.playback().differs_at()) {
        shell.notices.add_problem("The run " + describe_difference(*second) +
                                  " It is left as it is.");
    } else {
        go_on_from(shell, viewer, id);
    }
}

bool PlayScreen::asks_for_pause(const WindowEvent& event) const {
    const auto* plug = std::get_if<PadPlugged>(&event);
    // The pointer cannot leave the window, so a mouse alone needs a way out.
    const auto* click = std::get_if<PointerPressed>(&event);
    if (click != nullptr && click->button == Button::right && !inspector_ &&
        match_.world().rule<ThreeButtons>() == nullptr &&
        !shell_.settings().bindings.is_used_in_play(control_of(Button::right))) {
        return true;
    }
    // With the inspector open, the player is likely to be switching to an editor to watch a change.
    return (std::holds_alternative<FocusLost>(event) && !inspector_) ||
           (plug != nullptr && !plug->in) || shell_.is_action(event, "pause") ||
           (std::holds_alternative<KeyPressed>(event) && is_press(event, Key::escape));
}

void PlayScreen::handle(const WindowEvent& event) {
    if (is_inspecting() && inspector_->handle(event)) {
        return;
    }
    if (inspector_ && (shell_.is_action(event, "inspector") || is_press(event, Key::escape))) {
        inspector_.reset();
    } else if (shell_.is_action(event, "inspector")) {
        inspector_.emplace(shell_, match_, edits_);
    } else if (asks_for_pause(event)) {
        keeper_.suspend();
        pause();
    } else {
        controls_.handle(event);
    }
    controls_.set_field_area(is_inspecting() ? std::optional{Inspector::field_box} : std::nullopt);
}

void PlayScreen::pause() {
    controls_.clear();
    shell_.screens.open<PauseScreen>(shell_, match_, [this] { finish(); });
}

void PlayScreen::go_on() {
    match_.go_on();
    match_.tick();
    finished_ = false;
    shell_.screens.pop();
}

void PlayScreen::update(double seconds) {
    const Settings& settings = shell_.settings();
    controls_.set_field_area(is_inspecting() ? std::optional{Inspector::field_box} : std::nullopt);
    controls_.update(seconds);
    match_.notes().assisted = match_.notes().assisted || (settings.is_assisted() && !finished_);
    match_.advance(std::min(seconds, FixedStepClock::longest_frame_seconds) * settings.game_speed /
                   100);
    std::ranges::copy(match_.take_cues(), std::back_inserter(shell_.cues));
    const World& world = match_.world();
    const auto* scenery = world.rule<Scenery>();
    shell_.music =
        scenery != nullptr && world.outcome == Outcome::playing ? scenery->music : Name{};
    if (finished_) {
        return;
    }
    if (world.outcome != Outcome::playing || world.runaway) {
        show_result();
    } else {
        keeper_.save_if_due();
    }
}

Placing PlayScreen::finish() {
    finished_ = true;
    return keeper_.finish(shell_.settings().name);
}

void PlayScreen::show_result() {
    const Placing placing = finish();
    const World& world = match_.world();
    if (world.mission() != nullptr && !world.runaway) {
        shell_.screens.open<MissionOverScreen>(shell_, world, match_.notes(), placing);
    } else {
        shell_.screens.open<GameOverScreen>(shell_, world, match_.notes(), placing,
                                            [this] { go_on(); });
    }
}

void PlayScreen::close() {
    if (finished_) {
        return;
    }
    if (match_.has_bot()) {
        finish();
    } else {
        keeper_.suspend();
    }
    keeper_.let_go();
}

void PlayScreen::draw(Frame& frame, bool on_top) {
    if (is_inspecting() && on_top) {
        inspector_->draw(frame);
        return;
    }
    const World& world = match_.world();
    const std::int64_t best =
        world.mission() == nullptr && !finished_
            ? shell_.records.scores.best(table_for(match_.notes(), *world.rules))
            : 0;
    Showing showing{.hud = HudNotes{best, match_.is_scored(), on_top && match_.is_hurrying()},
                    .banners = on_top};
    if (on_top && match_.has_bot()) {
        showing.players = recorded_aims(world, shell_.window_size);
    } else if (on_top) {
        showing.hud->controls = world.wave <= 1 ? controls_hint(shell_, world) : ControlsHint{};
        showing.lit_offer = controls_.lit_offer();
        for (int player = 0; player < world.sides(); ++player) {
            showing.players.push_back(aiming_at(world, controls_.aim(player), shell_.window_size));
        }
    }
    match_.draw(showing, shell_.measure, frame);
}

} // namespace flakfall
