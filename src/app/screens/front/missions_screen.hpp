#pragma once

#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// The missions of one set at a time, with their medals.
class MissionsScreen final : public MenuScreen {
public:
    /// Opens at the mission last chosen, or else at the first without a medal.
    MissionsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next);

    void reload() override { fill(); }

private:
    void fill();
    int medal_held(const Mission& mission) const;
    ui::MenuItem item_for(const Mission& mission, int number);
    void draw_body(DrawList& list) override;

    Profile& profile_;
    NextGame& next_;
    std::size_t set_ = 0;
};

} // namespace flakfall::app
