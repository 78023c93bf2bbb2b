#include "app/screens/play/build_panel.hpp"

#include "app/screens/career/exhibits.hpp"
#include "app/screens/career/gallery_screen.hpp"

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
    const std::string subtitle = say(
        "Wave {wave} · {count} cards"_t.or_one("Wave {wave} · {count} card"),
        {{"wave", world_.wave},
         {"count", std::ranges::count(exhibits_, ui::Exhibit::Mount::card, &ui::Exhibit::mount)}});
    return {say("Your build"_t), [this, subtitle] {
                GalleryScreen::open_list(ui_, screens_, "Your build"_t, subtitle, exhibits_);
            }};
}

ui::Widget BuildPanel::panel(Vec2 room) const {
    constexpr float gap = 5;
    constexpr float top_height = 46;
    const Palette& colors = ui_.look().colors;
    room = room - Vec2{36, 54 + top_height + gap};
    const auto count = static_cast<std::size_t>(
        std::ranges::count(exhibits_, ui::Exhibit::Mount::card, &ui::Exhibit::mount));
    const std::size_t columns =
        std::max({static_cast<std::size_t>(room.x / 100), (count + 1) / 2, std::size_t{1}});
    const float height = std::min(room.y / (count > columns ? 2 : 1) - gap, 110.0F);
    const bool has_titles = height > 60 && room.x / static_cast<float>(columns) > 90;
    ui::Widget top = ui::row().gap(gap).height(top_height);
    std::vector<ui::Widget> cards;
    for (const ui::Exhibit& exhibit : exhibits_) {
        const bool is_card = exhibit.mount == ui::Exhibit::Mount::card;
        ui::Widget tile =
            ui::tile(ui_, exhibit,
                     is_card && has_titles ? ui::TileKind::small_picture : ui::TileKind::icon)
                .with_tip(ui::tip(colors, exhibit.title, {exhibit.summary}));
        if (is_card) {
            cards.push_back(tile.height(height));
        } else {
            top.add(tile.width(exhibit.mount == ui::Exhibit::Mount::badge ? top_height : 72));
            if (exhibits_.size() - count <= static_cast<std::size_t>(room.x / 130)) {
                top.add(ui::line(exhibit.title, {14, true}, exhibit.color).padding(4, 0));
            }
        }
    }
    return ui::panel(
        ui_.translator()("Your build"_t), colors.rare,
        ui::column(top.add(ui::filler()), ui::grid(std::move(cards), columns, gap)).gap(gap));
}

} // namespace flakfall::app
