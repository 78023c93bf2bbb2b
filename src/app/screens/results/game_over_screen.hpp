#pragma once

#include "app/screens/play/build_panel.hpp"
#include "app/screens/play/last_moments.hpp"
#include "app/screens/results/result_panels.hpp"
#include "app/screens/results/result_screen.hpp"

#include <optional>
#include <string>
#include <vector>

namespace flakfall::app {

/// Shows a victory's fireworks or a replay of a defeat's last second, and then the game's summary.
/// After a victory, "Keep going" calls `go_on`.
class GameOverScreen final : public ResultScreen {
public:
    GameOverScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                   const World& world, const GameNotes& notes, const GameResult& result,
                   LastMoments moments, ui::Action go_on);

    void update(double seconds) override;

private:
    void draw_triumph(Frame& frame) const;
    void ask_for_name();
    void copy_daily_result();
    void open_batteries();
    bool replays_blow() const { return blow_ && moments_.leads_up_to(blow_->blow.tick); }

    void draw_scene(Frame& frame) override;
    ui::Widget prelude(const text::Translator& say) override;
    ui::Widget summary(const text::Translator& say) override;
    Menu menu(const text::Translator& say) override;
    std::string describe_placing(const text::Translator& say) const;
    ui::Widget panels() const;

    BuildPanel build_{ui_, screens_, world_};
    std::vector<Killer> killers_;
    std::optional<FinalBlow> blow_;
    LastMoments moments_;
    ui::Action go_on_;
};

} // namespace flakfall::app
