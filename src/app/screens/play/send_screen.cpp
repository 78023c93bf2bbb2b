#include "app/screens/play/send_screen.hpp"

#include "app/next_game.hpp"
#include "app/screens/career/codex.hpp"
#include "career/attackers.hpp"
#include "ui/panels.hpp"

namespace flakfall::app {

SendScreen::SendScreen(ui::UiContext& ui, Navigator& screens, play::Match& match)
    : ui_(ui), screens_(screens), match_(match), gallery_(ui_) {
    reload();
}

void SendScreen::reload() {
    const Palette& colors = ui_.look().colors;
    const career::Attackers all = career::attackers_in(*ui_.content);
    std::vector<ui::GalleryPage> pages;
    prefabs_.clear();
    const auto add_page = [&](ui::GalleryPage page, const std::vector<career::Attacker>& attackers,
                              Color color) {
        std::vector<Name> names;
        for (const career::Attacker& attacker : attackers) {
            if (const Blueprint* prefab = match_.world().prefab(attacker.name)) {
                names.push_back(attacker.name);
                page.exhibits.push_back(
                    threat_exhibit(*ui_.content, *match_.world().rules, *prefab, color));
            }
        }
        if (!names.empty()) {
            prefabs_.push_back(std::move(names));
            pages.push_back(std::move(page));
        }
    };
    add_page({"Threats", {}, 5, 3}, all.threats, colors.warning);
    add_page({"Bosses", {}, 4, 2}, all.bosses, colors.danger);
    gallery_.replace(std::move(pages));
}

void SendScreen::send() {
    const auto [page, place] = gallery_.selection();
    const Vec2 field = match_.world().mode().field;
    Random random{fresh_seed()};
    match_.command(SpawnCommand{prefabs_[page][static_cast<std::size_t>(place)],
                                {field.x * random.between(0.3F, 0.7F), field.y / 6}});
    while (!screens_.top().hides_the_rest()) {
        screens_.pop();
    }
}

std::vector<ui::Shortcut> SendScreen::shortcuts() {
    ui::Shortcut confirm{"Send", ui::confirm_key};
    if (!gallery_.is_empty()) {
        confirm.press = [this] { send(); };
    }
    return {confirm, {"Back", ui::back_key, [this] { screens_.pop(); }}};
}

void SendScreen::handle(const platform::WindowEvent& event) {
    if (ui::handle_shortcuts(ui_, shortcuts(), event)) {
        return;
    }
    gallery_.handle(event);
    if (gallery_.is_click_on_selection(event)) {
        ui_.play(ui_.look().sounds.menu_select);
        send();
    }
}

void SendScreen::draw(Frame& frame, bool on_top) {
    if (on_top) {
        ui::draw_backdrop(frame.overlay, ui_, "SEND A THREAT");
        gallery_.draw(frame.overlay);
        ui::draw_shortcuts(frame.overlay, ui_, shortcuts());
    }
}

} // namespace flakfall::app
