#pragma once

#include "app/profile.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// Lists the exported profiles in the player's downloads, for a desktop, which has no file chooser.
class ImportScreen final : public MenuScreen {
public:
    ImportScreen(ui::UiContext& ui, Navigator& screens, Profile& profile);

private:
    void draw_body(DrawList& list) override;

    Profile& profile_;
    bool has_files_ = false;
};

// Both functions report their result to the player in a notice.
void export_profile_and_tell(ui::UiContext& ui, ScreenStack& screens, Profile& profile);
void import_profile_and_tell(ui::UiContext& ui, ScreenStack& screens, Profile& profile,
                             const std::filesystem::path& file);

} // namespace flakfall::app
