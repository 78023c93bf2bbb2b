#include "app/screens/play_screen.hpp"

#include "app/screens/game_over_screen.hpp"
#include "app/screens/pause_screen.hpp"
#include "sim/family.hpp"
#include "view/pixel_art.hpp"

namespace flakfall {

namespace {

constexpr int ticks_before_a_pick = 15; // So that a click meant for the sky takes no card.

/// The turret, from 1, of the left, middle or right button or of A, S or D; otherwise 0.
std::size_t own_button_for(const WindowEvent& event) {
    if (const auto* click = std::get_if<PointerPressed>(&event)) {
        return static_cast<std::size_t>(click->button) + 1;
    }
    const auto* key = std::get_if<KeyPressed>(&event);
    return key != nullptr && !key->repeat ? std::string_view{"asd"}.find(key->character) + 1 : 0;
}

} // namespace

PlayScreen::PlayScreen(Shell& shell)
    : shell_(shell), match_(shell.content,
                            {shell.mode, shell.seed.value_or(Shell::fresh_seed()), shell.difficulty,
                             shell.wave.value_or(1), shell.mode_has<Rounds>() ? shell.players : 1},
                            find_named(shell.content->bots, shell.bot)),
      table_(shell.score_table()), best_before_(shell.scores.best(table_)) {}

Vec2 PlayScreen::aim() const {
    if (match_.has_bot()) {
        return match_.world().input.players[0].aim();
    }
    const World& world = match_.world();
    return within_aim(world,
                      is_inspecting()
                          ? inspector_->pointer_on_field()
                          : field_viewport(world, shell_.window_size).to_sheet(shell_.pointer));
}

void PlayScreen::handle(const WindowEvent& event) {
    match_.input().aim_at(aim());
    if (is_inspecting() && inspector_->handle(event)) {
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
    const bool three_buttons = match_.world().rule<ThreeButtons>() != nullptr;
    const bool any_button = inspector_ || (three_buttons && shell_.preferences.one_button());
    // With the inspector open, the player is likely to be switching to an editor to watch a change.
    const bool walked_away = std::holds_alternative<FocusLost>(event) && !inspector_;
    if (is_press(event, Key::escape) || is_press(event, 'p') || walked_away) {
        input.clear();
        shell_.screens.push(std::make_unique<PauseScreen>(shell_));
    } else if (!match_.world().offers().empty()) {
        handle_choice(event);
    } else if (const std::size_t turret = own_button_for(event);
               three_buttons && turret > 0 && (click == nullptr || !any_button)) {
        input.fire_turret(static_cast<int>(turret));
    } else if ((click != nullptr && (click->button == Button::left || any_button)) ||
               is_press(event, Key::space)) {
        input.fire_best();
    } else if (key != nullptr && !key->repeat && key->character >= '1' && key->character <= '9') {
        input.fire_turret(key->character - '0');
    }
}

void PlayScreen::handle_choice(const WindowEvent& event) {
    const World& world = match_.world();
    const auto* click = std::get_if<PointerPressed>(&event);
    const auto* key = std::get_if<KeyPressed>(&event);
    if (world.rule<Waves>()->ticks < ticks_before_a_pick) {
        return;
    }
    if (click != nullptr && click->button == Button::left) {
        match_.input().pick(pick_at(shell_.pointer_on(overlay_size), world.offers().size()));
    } else if (is_press(event, 'n')) {
        match_.input().pick(PlayerInput::decline);
    } else if (key != nullptr && !key->repeat && key->character >= '1' && key->character <= '9') {
        match_.input().pick(static_cast<std::uint8_t>(key->character - '0'));
    }
}

void PlayScreen::go_on() {
    match_.go_on();
    settled_ = false;
    shell_.screens.pop();
}

void PlayScreen::update(double seconds) {
    match_.input().aim_at(aim());
    match_.advance(seconds);
    std::ranges::copy(match_.take_cues(), std::back_inserter(shell_.cues));
    const World& world = match_.world();
    const auto* scenery = world.rule<Scenery>();
    shell_.music =
        scenery != nullptr && world.outcome == Outcome::playing ? scenery->music : Name{};
    if (!settled_ && (world.outcome != Outcome::playing || world.runaway)) {
        const bool new_best = settle_score();
        shell_.screens.push(
            std::make_unique<GameOverScreen>(shell_, world, new_best, [this] { go_on(); }));
    }
}

bool PlayScreen::settle_score() {
    return !std::exchange(settled_, true) && is_scored() &&
           shell_.scores.offer(table_, match_.world().score, match_.world().wave);
}

void PlayScreen::draw(Frame& frame, bool on_top) {
    if (is_inspecting() && on_top) {
        inspector_->draw(frame);
        return;
    }
    Showing showing{.hud = HudNotes{best_before_, is_scored(), on_top && match_.is_hurrying()},
                    .banners = on_top};
    if (on_top) {
        showing.players = {aiming_at(match_.world(), aim(), shell_.window_size)};
    }
    match_.draw(showing, shell_.measure, frame);
}

} // namespace flakfall
