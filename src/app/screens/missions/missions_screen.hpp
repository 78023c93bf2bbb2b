#pragma once

#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

namespace flakfall::app {

/// The missions of one set at a time, with their medals.
class MissionsScreen final : public PageScreen {
public:
    /// Opens at the mission last chosen, or else at the first without a medal.
    MissionsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, const NextGame& next);

private:
    int medal_held(const Mission& mission) const;
    ui::Widget mission_row(const Mission& mission, std::size_t number, const text::Translator& say);
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    Name first_; ///< The mission that has the first focus.
    std::size_t set_ = 0;
};

} // namespace flakfall::app
