#pragma once

#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

#include <memory>

namespace flakfall::app {

/// A mission's idea, objective and medals, before it begins.
class BriefingScreen final : public PageScreen {
public:
    BriefingScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                   const Mission& mission)
        : PageScreen(ui, screens), profile_(profile), next_(next), rules_(ui.content->rules),
          mission_(mission) {}

private:
    ui::Widget describe(const text::Translator& /*say*/) override;

    Profile& profile_;
    NextGame& next_;
    std::shared_ptr<const Rules> rules_; ///< Keeps `mission_` alive across reloads.
    const Mission& mission_;
};

} // namespace flakfall::app
