#pragma once

#include "app/feedback.hpp"
#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

#include <optional>
#include <vector>

namespace flakfall::app {

/// The main menu, over a game that a bot plays.
class TitleScreen final : public PageScreen {
public:
    TitleScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                Feedback& feedback);

    void update(double seconds) override;
    void reload() override;
    void draw(Frame& frame, bool on_top) override;
    bool hides_the_rest() const override { return true; }
    bool is_static() const override { return false; }

private:
    void find_run();
    void add_lesson(std::vector<ui::Button>& buttons, const text::Translator& say);
    void ask_to_quit();
    ui::Widget describe(const text::Translator& say) override;
    Setup demo_setup() const;
    void start_demo();

    Profile& profile_;
    NextGame& next_;
    Feedback& feedback_;
    std::optional<ui::Button> continue_;
    std::optional<play::Match> demo_;
    /// An empty sky, drawn behind static pages in place of the demo.
    std::optional<play::Match> quiet_sky_;
    double demo_over_seconds_ = 0;
    bool has_told_of_runaway_ = false;
};

} // namespace flakfall::app
