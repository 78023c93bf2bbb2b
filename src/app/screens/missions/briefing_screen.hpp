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
        : PageScreen(ui, screens), profile_(profile), next_(next), content_(ui.content),
          mission_(mission) {}

    void reload() override;

private:
    ui::Widget describe(const text::Translator& /*say*/) override;

    Profile& profile_;
    NextGame& next_;
    std::shared_ptr<const Content> content_; ///< The last content that had the mission.
    Mission mission_;
};

} // namespace flakfall::app
