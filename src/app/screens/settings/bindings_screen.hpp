#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

namespace flakfall::app {

/// Lists every action with its keys and buttons, and rebinds the one that is chosen.
class BindingsScreen final : public PageScreen {
public:
    BindingsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
        : PageScreen(ui, screens), profile_(profile) {}

private:
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
};

} // namespace flakfall::app
