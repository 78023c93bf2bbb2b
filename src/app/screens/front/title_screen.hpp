#pragma once

#include "app/feedback.hpp"
#include "app/navigator.hpp"
#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "play/match.hpp"
#include "ui/menu.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// The main menu, over a game that a bot plays.
class TitleScreen final : public Screen {
public:
    TitleScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                Feedback& feedback);

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void reload() override;
    void draw(Frame& frame, bool on_top) override;
    bool hides_the_rest() const override { return true; }

private:
    void fill();
    std::optional<ui::MenuItem> continue_item();
    std::optional<ui::MenuItem> lesson_item();
    Setup demo_setup() const;
    void start_demo();

    ui::UiContext& ui_;
    Navigator& screens_;
    Profile& profile_;
    NextGame& next_;
    Feedback& feedback_;
    ui::Menu menu_;
    std::optional<play::Match> demo_;
    /// An empty sky, drawn behind static pages in place of the demo.
    std::optional<play::Match> quiet_sky_;
    double demo_over_seconds_ = 0;
    bool has_told_of_runaway_ = false;
};

} // namespace flakfall::app
