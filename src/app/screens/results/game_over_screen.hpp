#pragma once

#include "app/screens/play/build_panel.hpp"
#include "app/screens/play/last_moments.hpp"
#include "app/screens/results/final_blow.hpp"
#include "app/screens/results/kill_tally.hpp"
#include "app/screens/results/result_screen.hpp"

namespace flakfall::app {

/// Shows a victory's fireworks or a replay of a defeat's last second, and then the game's summary.
/// After a victory, "Keep going" calls `go_on`.
class GameOverScreen final : public ResultScreen {
public:
    GameOverScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                   const World& world, const GameNotes& notes, const GameResult& result,
                   LastMoments moments, const std::function<void()>& go_on);

private:
    ui::MenuItem name_item();
    ui::MenuItem batteries_item();
    bool replays_blow() const { return blow_ && moments_.leads_up_to(blow_->blow.tick); }

    void draw_scene(Frame& frame) override;
    void draw_triumph(DrawList& list) const;
    void draw_blow(Frame& frame) const;
    void draw_body(DrawList& list) override;
    void draw_score(DrawList& list) const;
    void draw_panels(DrawList& list, Rect row) const;

    BuildPanel build_;
    std::vector<Killer> killers_;
    std::optional<FinalBlow> blow_;
    LastMoments moments_;
};

} // namespace flakfall::app
