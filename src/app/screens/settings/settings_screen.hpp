#pragma once

#include "app/feedback.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

namespace flakfall::app {

/// The settings, a tab at a time. Each change is saved and applied at once.
class SettingsScreen final : public PageScreen {
public:
    SettingsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, Feedback& feedback)
        : PageScreen(ui, screens), profile_(profile), feedback_(feedback) {}

private:
    void choose_profile_to_import();
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    Feedback& feedback_;
    std::size_t page_ = 0;
};

} // namespace flakfall::app
