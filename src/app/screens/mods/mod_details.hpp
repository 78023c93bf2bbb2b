#pragma once

#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// One line on how a mod stands.
std::string summary_of(const mods::ListedMod& mod);

/// Its picture and manifest, and the first of what is wrong with it.
void draw_mod_card(DrawList& list, const AppContext& app, const mods::ListedMod& mod, Rect box);

/// Every problem of one mod, and every key over which it disagrees with another.
class ModDetailsScreen final : public MenuScreen {
public:
    ModDetailsScreen(AppContext& app, const mods::ListedMod& mod);

private:
    void draw_body(DrawList& list) override;

    std::string subheading_;
};

} // namespace flakfall::app
