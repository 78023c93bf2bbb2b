#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

#include <filesystem>
#include <vector>

namespace flakfall::app {

/// Lists the exported profiles in the player's downloads, for a desktop, which has no file chooser.
class ImportScreen final : public PageScreen {
public:
    ImportScreen(ui::UiContext& ui, Navigator& screens, Profile& profile);

private:
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    std::vector<std::filesystem::path> files_;
};

// Both functions report their result to the player in a notice.
void export_profile_and_tell(ui::UiContext& ui, ScreenStack& screens, Profile& profile);
void import_profile_and_tell(ui::UiContext& ui, ScreenStack& screens, Profile& profile,
                             const std::filesystem::path& file);

} // namespace flakfall::app
