#pragma once

#include "app/screens/results/result_screen.hpp"

namespace flakfall::app {

/// A mission's result: the medal earned, and the attempt's figures against each medal's target.
class MissionOverScreen final : public ResultScreen {
public:
    MissionOverScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                      const World& world, const GameNotes& notes, const GameResult& result);

private:
    void go_back() override;
    void draw_body(DrawList& list) override;
};

} // namespace flakfall::app
