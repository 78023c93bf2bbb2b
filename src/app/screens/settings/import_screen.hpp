#pragma once

#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// Lists the exported profiles in the player's downloads, for a desktop, which has no file chooser.
class ImportScreen final : public MenuScreen {
public:
    explicit ImportScreen(AppContext& app);

    /// Opens the host's file chooser if it has one, and otherwise this screen.
    static void open(AppContext& app);

private:
    void draw_body(DrawList& list) override;

    bool has_files_ = false;
};

// Both functions report their result to the player in a notice.
void export_profile_and_tell(AppContext& app);
void import_profile_and_tell(AppContext& app, const std::filesystem::path& file);

} // namespace flakfall::app
