#pragma once

#include "app/screens/menu_screen.hpp"
#include "mods/mods_folder.hpp"

namespace flakfall::app {

/// One line on a mod's status: why it is unused, a warning, lost disputes, or else its byline.
std::string summary_of(const mods::ListedMod& mod);

/// Draws a mod's picture, its manifest, its first problem and its first disputes.
void draw_mod_card(DrawList& list, const ui::UiContext& ui, const mods::ModsFolder& folder,
                   const mods::ListedMod& mod, Rect box);

/// Every problem of one mod, and every key over which it disagrees with another.
class ModDetailsScreen final : public MenuScreen {
public:
    ModDetailsScreen(ui::UiContext& ui, Navigator& screens, const mods::ModsFolder& folder,
                     const mods::ListedMod& mod);

private:
    void draw_body(DrawList& list) override;

    std::string subheading_;
};

} // namespace flakfall::app
