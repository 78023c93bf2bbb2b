#include "app/screens/play/build_panel.hpp"

#include "app/screens/career/exhibits.hpp"
#include "app/screens/career/gallery_screen.hpp"
#include "sim/siege/build.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace flakfall::app {

BuildPanel::BuildPanel(ui::UiContext& ui, Navigator& screens, const World& world)
    : ui_(ui), screens_(screens), world_(world) {
    reload();
}

void BuildPanel::reload() {
    exhibits_ = build_exhibits(world_, ui_.look());
}

ui::Button BuildPanel::button() const {
    const text::Translator say = ui_.translator();
    const std::string subtitle =
        say("Wave {wave} · {count} cards"_t.or_one("Wave {wave} · {count} card"),
            {{"wave", world_.wave}, {"count", cards_held(world_).size()}});
    return {say("Your build"_t), [this, subtitle] {
                GalleryScreen::open_list(ui_, screens_, "Your build"_t, subtitle, exhibits_);
            }};
}

ui::Widget BuildPanel::panel(Vec2 room) const {
    constexpr float gap = 4;
    constexpr float plaque_step = 62;
    room = room - Vec2{36, 54} + Vec2{gap, gap};
    const auto holds_all = [&](std::size_t columns, float step) {
        return columns * static_cast<std::size_t>(room.y / step) >= exhibits_.size();
    };
    std::size_t columns = room.x > 480 ? 2 : 1;
    const bool as_plaques = holds_all(columns, plaque_step);
    const auto step = [&] {
        return as_plaques ? plaque_step : room.x / static_cast<float>(columns);
    };
    // Icons get as few columns as hold them all, so that they are large.
    columns =
        as_plaques ? columns : std::max<std::size_t>(static_cast<std::size_t>(room.x / 64), 1);
    while (step() > 16 && !holds_all(columns, step())) {
        ++columns;
    }
    std::vector<ui::Widget> tiles;
    for (const ui::Exhibit& exhibit : exhibits_) {
        tiles.push_back(as_plaques ? ui::tile(ui_, exhibit, ui::TileKind::plaque)
                                   : ui::tile(ui_, exhibit, ui::TileKind::icon)
                                         .with_tip(ui::tip(ui_.look().colors, exhibit.title, {})));
    }
    ui::Widget rows = ui::grid(std::move(tiles), columns, gap).scrolls();
    for (ui::Widget& row : rows.children) {
        row.height(step() - gap);
    }
    return ui::panel(ui_.translator()("Your build"_t), ui_.look().colors.rare, std::move(rows));
}

} // namespace flakfall::app
