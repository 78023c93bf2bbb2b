#include "app/screens/play/send_screen.hpp"

#include "app/next_game.hpp"
#include "app/screens/career/codex.hpp"
#include "career/attackers.hpp"

#include <utility>

namespace flakfall::app {

SendScreen::SendScreen(ui::UiContext& ui, Navigator& screens, play::Match& match)
    : PageScreen(ui, screens), match_(match) {
    reload();
}

void SendScreen::reload() {
    const text::Translator say = ui_.translator();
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
    add_page({say("Threats"_t), ui::TileKind::picture, 5, 3}, all.threats, colors().warning);
    add_page({say("Bosses"_t), ui::TileKind::picture, 4, 2}, all.bosses, colors().danger);
    pages.push_back(places_page(*ui_.content));
    gallery_.replace(std::move(pages));
}

bool SendScreen::shows_places() const {
    return !gallery_.is_empty() && gallery_.selection().first == prefabs_.size();
}

void SendScreen::send() {
    const auto [page, place] = gallery_.selection();
    if (shows_places()) {
        screens_.start_game_in(ui_.rules().listed_places()[place]);
        return;
    }
    const Vec2 field = match_.world().mode().field;
    Random random{fresh_seed()};
    match_.command(
        SpawnCommand{prefabs_[page][place], {field.x * random.between(0.3F, 0.7F), field.y / 6}});
    while (!screens_.top().hides_the_rest()) {
        screens_.pop();
    }
}

ui::Widget SendScreen::describe(const text::Translator& say) {
    const ui::Action press = gallery_.is_empty() ? ui::Action{} : [this] { send(); };
    ui::Page page = gallery_.describe(ui_, press);
    page.heading = say(shows_places() ? "Go to a place"_t : "Send a threat"_t);
    page.footer = {{say(shows_places() ? "Go there"_t : "Send"_t), press, ui::confirm_key},
                   back_button()};
    return ui::page(ui_, std::move(page));
}

} // namespace flakfall::app
