#pragma once

#include "app/feedback.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"
#include "missions/sharing/shared_mission.hpp"

#include <optional>
#include <vector>

namespace flakfall::app {

/// The briefing of a mission from a share code, with its author's result to beat.
class SharedMissionScreen final : public PageScreen {
public:
    /// Keeps the mission among those received.
    SharedMissionScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, Feedback& feedback,
                        missions::SharedMission shared);

    void update(double seconds) override { interface_.update(seconds); }
    bool is_static() const override { return !interface_.is_waiting(); }

private:
    void keep();
    void play();
    void take_try(const missions::Attempt& attempt);
    std::vector<ui::Button> footer(const text::Translator& say);
    text::Phrase verdict() const;
    ui::Widget results(const text::Translator& say) const;
    ui::Widget describe(const text::Translator& /*say*/) override;

    Profile& profile_;
    Feedback& feedback_;
    missions::SharedMission shared_;
    missions::Attempt best_try_;
    missions::AttemptResult best_;
    std::optional<missions::AttemptResult> last_;
};

} // namespace flakfall::app
