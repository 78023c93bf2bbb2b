#pragma once

#include "app/controls/play_controls.hpp"
#include "app/controls/rumbler.hpp"
#include "app/inspector/inspector.hpp"
#include "app/screens/play/game_saver.hpp"
#include "app/screens/play/last_moments.hpp"
#include "app/screens/results/game_result.hpp"

namespace flakfall::app {

/// A game in the player's hands.
class PlayScreen final : public Screen {
public:
    /// A new game, as `app.rival` or else `app.choice` says.
    explicit PlayScreen(AppContext& app);
    PlayScreen(AppContext& app, play::Match match);

    /// Replaces every screen with a game that goes on from where `viewer` is, paused. With the id
    /// of a suspended run it is that run; without, it is a new game that is not scored.
    static void go_on_from(AppContext& app, const play::ReplayViewer& viewer,
                           const std::string& id = "");

    /// Replaces every screen with the game of a playback that is at its first tick, to beat it.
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
    /// The inspector stands aside while cards are on offer.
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
    platform::InputDevice played_with_; ///< The key that pauses does not count.
    EditLog edits_;
    std::optional<Inspector> inspector_;
    bool finished_ = false;
};

} // namespace flakfall::app
