#pragma once

#include "app/controls/play_controls.hpp"
#include "app/controls/rumbler.hpp"
#include "app/feedback.hpp"
#include "app/inspector/inspector.hpp"
#include "app/navigator.hpp"
#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/play/game_saver.hpp"
#include "app/screens/play/last_moments.hpp"
#include "app/screens/play/play_overlay.hpp"
#include "app/screens/results/game_result.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// The screen on which a game is played.
class PlayScreen final : public Screen {
public:
    PlayScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
               Feedback& feedback, play::Match match);

    /// Opens the pause screen over the game.
    void pause();

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override { match_.reload(ui_.content); }
    void save() override;
    void close() override;

    const ui::Boxes& boxes() const override {
        return is_inspecting() ? inspector_->boxes() : overlay_.boxes();
    }
    bool hides_the_rest() const override { return true; }
    bool holds_a_run() const override { return !finished_; }
    bool plays_a_mission() const override {
        return static_cast<bool>(match_.world().setup.mission);
    }
    bool blocks_screensaver() const override { return true; }
    bool draws_pointer() const override { return !match_.has_bot() && !is_inspecting(); }
    bool takes_text() const override { return inspector_ && inspector_->is_typing(); }

private:
    /// Whether the inspector is shown. It is hidden while cards are on offer, unless it has paused
    /// the game.
    bool is_inspecting() const {
        return inspector_ && (!match_.world().is_choosing() || match_.speed() == 0);
    }
    bool asks_for_pause(const platform::WindowEvent& event) const;
    void save_and_pause();
    void follow_field_area();
    void go_on();
    GameResult finish();
    void give_up();
    void show_result();

    ui::UiContext& ui_;
    Navigator& screens_;
    Profile& profile_;
    NextGame& next_;
    Feedback& feedback_;
    play::Match match_;
    GameSaver saver_;
    PlayControls controls_;
    PlayOverlay overlay_{ui_, profile_.settings(), match_, [this] { save_and_pause(); }, controls_};
    Rumbler rumbler_;
    LastMoments last_moments_;
    platform::InputDevice played_with_; ///< The device used before any key that paused the game.
    EditLog edits_;
    std::optional<Inspector> inspector_;
    bool finished_ = false;
};

} // namespace flakfall::app
