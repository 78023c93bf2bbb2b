#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

namespace flakfall::app {

/// The missions that came in share codes.
class ReceivedScreen final : public PageScreen {
public:
    ReceivedScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
        : PageScreen(ui, screens), profile_(profile) {}

    void handle(const platform::WindowEvent& event) override;

private:
    void ask_to_forget(const storage::MissionShelf::Received& mission);
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
};

} // namespace flakfall::app
