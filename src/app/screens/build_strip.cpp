#include "app/screens/build_strip.hpp"

#include "app/career/exhibits.hpp"
#include "app/screens/gallery_screen.hpp"
#include "sim/siege/build.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace flakfall {

BuildStrip::BuildStrip(AppContext& app, const World& world)
    : app_(app), exhibits_(build_exhibits(world, app.look())),
      subtitle_(fmt::format("Wave {} · {}", world.wave,
                            counted(std::ssize(cards_held(world)), "card", "cards"))) {}

MenuItem BuildStrip::item() const {
    return {"Your build",
            [this] { GalleryScreen::open_list(app_, "YOUR BUILD", subtitle_, exhibits_); }};
}

void BuildStrip::draw(DrawList& list, float y) const {
    const auto count = static_cast<float>(exhibits_.size());
    const float step = std::min(50.0F, page_area.size.x / std::max(count, 1.0F));
    float x = overlay_middle - step * (count + 1) / 2;
    std::optional<Label> name;
    for (const Exhibit& exhibit : exhibits_) {
        const Rect box = Rect::around({x += step, y}, Vec2{step, step} * 0.9F);
        draw_tile(list, app_, exhibit, box, is_pointed_at(app_, box));
        if (is_pointed_at(app_, box)) {
            name = {exhibit.title,
                    {std::clamp(x, 200.0F, overlay_size.x - 200), y + 34},
                    {14, true},
                    app_.look().colors.text,
                    Align::centre};
        }
    }
    if (name) {
        add_line(list, app_.measure, *name, 380);
    }
}

} // namespace flakfall
