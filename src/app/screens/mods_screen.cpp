#include "app/screens/mods_screen.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

namespace flakfall {

ModsScreen::ModsScreen(AppContext& app)
    : MenuScreen(app, "MODS", {190, 800, 56}), names_(app.mods.names()) {
    fill();
}

void ModsScreen::fill() {
    std::vector<MenuItem> list;
    Preferences& chosen = app_.preferences;
    for (const std::string& name : names_) {
        list.push_back(
            {.label = name,
             .turn = [&chosen, name](int) { chosen.switch_mod(name, !chosen.is_mod_on(name)); },
             .is_on = [&chosen, name] { return chosen.is_mod_on(name); }});
    }
    menu_.replace(std::move(list), {back_item()});
}

void ModsScreen::update(double /*seconds*/) {
    if (std::vector<std::string> names = app_.mods.names(); names != names_) {
        names_ = std::move(names);
        fill();
    }
}

void ModsScreen::draw_body(DrawList& list) {
    draw_subheading(
        list, app_,
        names_.empty()
            ? "No mods yet. Make one with “flakfall new-mod NAME”, or put one in this folder:"
            : "Where two mods disagree, the lower one wins. They are in this folder:",
        colors().muted);
    add_paragraph(list, app_.measure,
                  {to_utf8(app_.mods.path()), {overlay_middle, 108}, body_style, colors().text},
                  1100);
}

} // namespace flakfall
