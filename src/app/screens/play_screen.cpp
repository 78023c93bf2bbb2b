#include "app/screens/play_screen.hpp"

#include "app/screens/game_over_screen.hpp"
#include "app/screens/pause_screen.hpp"

namespace flakfall {

PlayScreen::PlayScreen(Shell& shell)
    : shell_(shell), match_(shell.content, {shell.mode, shell.seed.value_or(Shell::fresh_seed())},
                            find_named(shell.content->bots, shell.bot)),
      table_(shell.score_table()), best_before_(shell.scores.best(table_)) {}

Vec2 PlayScreen::aim() const {
    if (match_.has_bot()) {
        return match_.world().input.players[0].aim();
    }
    const Vec2 field = match_.world().mode().field;
    return clamp(inspector_ ? inspector_->pointer_on_field() : shell_.pointer_on(field), {}, field);
}

void PlayScreen::handle(const WindowEvent& event) {
    match_.input().aim_at(aim());
    if (inspector_ && inspector_->handle(event)) {
        return;
    }
    if (inspector_ && (is_press(event, Key::f3) || is_press(event, Key::escape))) {
        inspector_.reset();
    } else if (is_press(event, Key::f3)) {
        inspector_.emplace(shell_, match_, edits_);
    } else {
        handle_play(event);
    }
}

void PlayScreen::handle_play(const WindowEvent& event) {
    InputQueue& input = match_.input();
    const auto* click = std::get_if<PointerPressed>(&event);
    const auto* key = std::get_if<KeyPressed>(&event);
    // With the inspector open, the player is likely to be switching to an editor to watch a change.
    const bool walked_away = std::holds_alternative<FocusLost>(event) && !inspector_;
    if (is_press(event, Key::escape) || is_press(event, 'p') || walked_away) {
        input.clear();
        shell_.screens.push(std::make_unique<PauseScreen>(shell_));
    } else if ((click != nullptr && (click->button == Button::left || inspector_)) ||
               is_press(event, Key::space)) {
        input.fire_best();
    } else if (key != nullptr && !key->repeat && key->character >= '1' && key->character <= '9') {
        input.fire_turret(key->character - '0');
    }
}

void PlayScreen::update(double seconds) {
    match_.input().aim_at(aim());
    match_.advance(seconds);
    std::ranges::copy(match_.take_cues(), std::back_inserter(shell_.cues));
    const World& world = match_.world();
    if (!settled_ && (world.outcome != Outcome::playing || world.runaway)) {
        const bool new_best = settle_score();
        shell_.screens.push(std::make_unique<GameOverScreen>(shell_, world, new_best));
    }
}

bool PlayScreen::settle_score() {
    return !std::exchange(settled_, true) && match_.is_scored() &&
           shell_.scores.offer(table_, match_.world().score, match_.world().wave);
}

void PlayScreen::draw(Frame& frame, bool on_top) {
    if (inspector_ && on_top) {
        inspector_->draw(frame);
        return;
    }
    Showing showing{.hud =
                        HudNotes{best_before_, match_.is_scored(), on_top && match_.is_hurrying()},
                    .banners = on_top};
    if (on_top) {
        const Vec2 pixel =
            Viewport{match_.world().mode().field, shell_.window_size}.to_pixels(aim());
        showing.aim = aim();
        showing.pointer = Viewport{overlay_size, shell_.window_size}.to_sheet(pixel);
    }
    match_.draw(showing, shell_.measure, frame);
}

} // namespace flakfall
