#pragma once

#include "app/feedback.hpp"
#include "app/profile.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// The settings, a tab at a time. Each change is saved and applied at once.
class SettingsScreen final : public MenuScreen {
public:
    SettingsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, Feedback& feedback);

private:
    void fill();
    void choose_profile_to_import();

    Profile& profile_;
    Feedback& feedback_;
    std::size_t page_ = 0;
};

} // namespace flakfall::app
