#pragma once

#include "app/screens/results/result_screen.hpp"

namespace flakfall::app {

/// A mission's result: the medal earned, and the attempt's figures against each medal's target.
class MissionOverScreen final : public ResultScreen {
public:
    MissionOverScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                      const World& world, const GameNotes& notes, const GameResult& result)
        : ResultScreen(ui, screens, profile, next, world, notes, result) {}

private:
    void share();
    void go_back() override;
    ui::Widget summary(const text::Translator& say) override;
    bool celebrates() const override;
    Menu menu(const text::Translator& say) override;
};

} // namespace flakfall::app
