#include "app/screens/mods_screen.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

namespace flakfall {

ModsScreen::ModsScreen(Shell& shell)
    : shell_(shell), names_(shell.mods.names()), menu_(shell, 260, items()) {}

std::vector<MenuItem> ModsScreen::items() const {
    std::vector<MenuItem> list;
    Preferences& chosen = shell_.preferences;
    for (const std::string& name : names_) {
        list.push_back(
            {.label = name,
             .turn = [&chosen, name](int) { chosen.switch_mod(name, !chosen.is_mod_on(name)); },
             .value = [&chosen, name] { return chosen.is_mod_on(name) ? "on" : "off"; }});
    }
    list.push_back({"Back", [this] { shell_.screens.pop(); }, "ESC"});
    return list;
}

void ModsScreen::handle(const WindowEvent& event) {
    if (is_press(event, Key::escape)) {
        shell_.play(shell_.look().sounds.menu_back);
        shell_.screens.pop();
    } else {
        menu_.handle(event);
    }
}

void ModsScreen::update(double /*seconds*/) {
    if (std::vector<std::string> names = shell_.mods.names(); names != names_) {
        names_ = std::move(names);
        menu_.replace(items());
    }
}

void ModsScreen::draw(Frame& frame, bool /*on_top*/) {
    const Palette& colors = shell_.look().colors;
    draw_page(frame.overlay, colors, "MODS", 100, colors.text);
    const std::string advice = names_.empty()
                                   ? "None yet. Run  flakfall new-mod NAME,  or put a mod in"
                                   : "Lower ones win. They are in";
    float y = 160;
    frame.overlay.add(
        Label{advice, {overlay_size.x / 2, y}, body_style, colors.muted, Align::centre});
    for (const std::string& line :
         wrap(to_utf8(shell_.mods.path()), body_style, 1100, shell_.measure)) {
        frame.overlay.add(
            Label{line, {overlay_size.x / 2, y += 26}, body_style, colors.text, Align::centre});
    }
    menu_.draw(frame.overlay);
}

} // namespace flakfall
