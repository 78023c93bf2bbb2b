#pragma once

#include "app/controls/play_controls.hpp"
#include "app/feedback.hpp"
#include "app/screens/page_screen.hpp"
#include "missions/attempt.hpp"
#include "play/match.hpp"

#include <functional>
#include <optional>

namespace flakfall::app {

/// Plays a mission that is not the content's: a draft, or one from a share code. Nothing of the
/// game is saved or scored.
class TryScreen final : public PageScreen {
public:
    struct Plan {
        missions::PlayableMission mission;
        std::int64_t first_tick = 0;
        /// The input up to `first_tick`. Without any, the threats do no harm until then, and the
        /// try is only practice.
        missions::Attempt lead_in{};
        /// Called as the screen closes, unless the try was practice, with the input from tick 0.
        std::function<void(const missions::Attempt&, bool has_ended)> report{};

        bool is_practice() const { return first_tick > 0 && lead_in.empty(); }
    };

    TryScreen(ui::UiContext& ui, Navigator& screens, const storage::Settings& settings,
              Feedback& feedback, Plan plan);

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override { match_->reload(ui_.content); }
    bool is_static() const override { return is_paused_; }
    bool hides_the_rest() const override { return true; }
    bool blocks_screensaver() const override { return true; }
    bool draws_pointer() const override { return !is_paused_; }

private:
    void begin();
    void go_back() override;
    ui::Widget describe(const text::Translator& say) override;

    const storage::Settings& settings_;
    Feedback& feedback_;
    Plan plan_;
    std::optional<play::Match> match_;
    std::optional<PlayControls> controls_;
    bool is_paused_ = false;
    double since_end_ = 0;
};

} // namespace flakfall::app
