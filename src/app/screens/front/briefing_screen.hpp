#pragma once

#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// A mission's idea, objective and medals, before it begins.
class BriefingScreen final : public MenuScreen {
public:
    BriefingScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                   const Mission& mission);

private:
    void draw_body(DrawList& list) override;

    Profile& profile_;
    NextGame& next_;
    std::shared_ptr<const Rules> rules_; ///< Keeps `mission_` alive across reloads.
    const Mission& mission_;
};

} // namespace flakfall::app
