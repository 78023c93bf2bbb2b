#include "app/screens/play/build_panel.hpp"

#include "app/screens/career/exhibits.hpp"
#include "app/screens/career/gallery_screen.hpp"
#include "sim/siege/build.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace flakfall::app {

BuildPanel::BuildPanel(ui::UiContext& ui, Navigator& screens, const World& world)
    : ui_(ui), screens_(screens), exhibits_(build_exhibits(world, ui_.look())),
      subtitle_(fmt::format("Wave {} · {}", world.wave,
                            view::counted(std::ssize(cards_held(world)), "card", "cards"))) {}

ui::MenuItem BuildPanel::item() const {
    return {"Your build", [this] {
                GalleryScreen::open_list(ui_, screens_, "YOUR BUILD", subtitle_, exhibits_);
            }};
}

void BuildPanel::draw(DrawList& list, Rect box) const {
    constexpr float plaque_step = 62;
    const auto count = static_cast<int>(exhibits_.size());
    const Palette& colors = ui_.look().colors;
    const Rect room = ui::add_captioned_frame(list, ui_, box, "YOUR BUILD", colors.rare);
    if (const int plaque_columns = room.size.x > 480 ? 2 : 1;
        count <= plaque_columns * static_cast<int>((room.size.y + 4) / plaque_step)) {
        const float width = (room.size.x + 4) / static_cast<float>(plaque_columns);
        int place = 0;
        for (const ui::Exhibit& exhibit : exhibits_) {
            const int row = place / plaque_columns;
            const Vec2 offset{width * static_cast<float>(place++ % plaque_columns),
                              plaque_step * static_cast<float>(row)};
            ui::draw_tile(list, ui_, exhibit, {room.corner + offset, {width - 4, plaque_step - 4}},
                          false);
        }
        return;
    }
    // Use as few columns as hold all the exhibits, so that the pictures are large.
    int columns = std::max(static_cast<int>(room.size.x / 64), 1);
    const auto side = [&] { return room.size.x / static_cast<float>(columns); };
    while (side() > 4 && columns * static_cast<int>(room.size.y / side()) < count) {
        ++columns;
    }
    int index = 0;
    for (const ui::Exhibit& exhibit : exhibits_) {
        const int row = index / columns;
        const Rect tile{room.corner +
                            Vec2{static_cast<float>(index++ % columns), static_cast<float>(row)} *
                                side(),
                        Vec2{1, 1} * (side() - 4)};
        ui::draw_tile(list, ui_, exhibit, tile, ui::is_pointed_at(ui_, tile));
        if (ui::is_pointed_at(ui_, tile)) {
            ui::add_line(list, ui_.measure,
                         {exhibit.title,
                          {room.right(), box.corner.y + 23},
                          {15, true},
                          colors.text,
                          Align::right},
                         room.size.x - 140);
        }
    }
}

} // namespace flakfall::app
