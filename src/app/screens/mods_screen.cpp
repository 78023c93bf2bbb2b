#include "app/screens/mods_screen.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

namespace flakfall {

ModsScreen::ModsScreen(AppContext& app)
    : MenuScreen(app, "MODS", {240, 560}), names_(app.mods.names()) {
    fill();
}

void ModsScreen::fill() {
    std::vector<MenuItem> list;
    Preferences& chosen = app_.preferences;
    for (const std::string& name : names_) {
        list.push_back(
            {.label = name,
             .turn = [&chosen, name](int) { chosen.switch_mod(name, !chosen.is_mod_on(name)); },
             .value = [&chosen, name] { return chosen.is_mod_on(name) ? "on" : "off"; }});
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
    const char* advice = names_.empty() ? "None yet. Run  flakfall new-mod NAME,  or put a mod in"
                                        : "Lower ones win. They are in";
    list.add(Label{advice, {overlay_middle, 130}, body_style, colors().muted, Align::centre});
    add_paragraph(list, app_.measure,
                  {to_utf8(app_.mods.path()), {overlay_middle, 158}, body_style, colors().text},
                  1100);
}

} // namespace flakfall
