#pragma once

#include "app/controls/play_controls.hpp"
#include "app/controls/rumbler.hpp"
#include "app/inspector/inspector.hpp"
#include "app/screens/play/game_saver.hpp"
#include "app/screens/play/last_moments.hpp"
#include "app/screens/results/game_result.hpp"

namespace flakfall::app {

/// The screen on which a game is played.
class PlayScreen final : public Screen {
public:
    /// Starts a new game: against `app.rival` if set, and otherwise from `app.choice`.
    explicit PlayScreen(AppContext& app);
    PlayScreen(AppContext& app, play::Match match);

    /// Replaces every screen with a paused game that continues from `viewer`'s tick. Given a
    /// suspended run's `id` the game is that run; otherwise it is a new, unscored game.
    static void go_on_from(AppContext& app, const play::ReplayViewer& viewer,
                           const std::string& id = "");

    /// Replaces every screen with an attempt to beat `rival`, which must be at its first tick.
    static void challenge(AppContext& app, const Playback& rival);

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override { match_.reload(app_.content); }
    void save() override;
    void close() override;

    bool hides_the_rest() const override { return true; }
    bool holds_a_run() const override { return !finished_; }
    bool blocks_screensaver() const override { return true; }
    bool draws_pointer() const override { return !match_.has_bot() && !is_inspecting(); }
    bool takes_text() const override { return inspector_ && inspector_->is_typing(); }

private:
    /// Whether the inspector is shown. It is hidden while cards are on offer, unless it has paused
    /// the game.
    bool is_inspecting() const {
        return inspector_ && (match_.world().offers().empty() || match_.speed() == 0);
    }
    bool asks_for_pause(const platform::WindowEvent& event) const;
    void pause();
    void go_on();
    GameResult finish();
    void give_up();
    void show_result();

    AppContext& app_;
    play::Match match_;
    GameSaver saver_;
    PlayControls controls_;
    Rumbler rumbler_;
    LastMoments last_moments_;
    platform::InputDevice played_with_; ///< The device used before any key that paused the game.
    EditLog edits_;
    std::optional<Inspector> inspector_;
    bool finished_ = false;
};

} // namespace flakfall::app
