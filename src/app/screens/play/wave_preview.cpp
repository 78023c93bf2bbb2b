#include "app/screens/play/wave_preview.hpp"

#include "core/utf8.hpp"
#include "sim/components/sprite.hpp"
#include "ui/widgets/exhibit.hpp"
#include "view/lettering.hpp"
#include "view/siege/wave_words.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace flakfall::app {
namespace {

/// The prefabs that the preview shows, in order: the boss, new threats, the theme's, and the rest.
std::vector<Name> cast_of(const World& world, const WaveOutline& outline) {
    constexpr std::size_t most = 6;
    std::vector<Name> named{outline.boss};
    std::ranges::copy(outline.newcomers, std::back_inserter(named));
    std::ranges::copy(
        named_by(outline.theme != nullptr ? outline.theme->threats : outline.wave->threats,
                 outline.formations, world.rules->formations),
        std::back_inserter(named));
    std::ranges::copy(named_by(outline.threats, {}, {}), std::back_inserter(named));
    std::vector<Name> cast;
    for (const Name name : named) {
        if (cast.size() < most && world.prefab_part<Sprite>(name) != nullptr &&
            std::ranges::count(cast, name) == 0) {
            cast.push_back(name);
        }
    }
    return cast;
}

ui::Widget cast_row(const ui::UiContext& ui, const World& world, const WaveOutline& outline) {
    ui::Widget all = ui::row().centred().grow();
    for (const Name name : cast_of(world, outline)) {
        const Sprite& sprite = *world.prefab_part<Sprite>(name);
        const Vec2 room = name == outline.boss ? Vec2{100, 42} : Vec2{54, 34};
        const bool is_new = std::ranges::count(outline.newcomers, name) > 0;
        all.add(ui::stack(
                    ui::portrait({{.image = sprite.image,
                                   .size = sprite.size,
                                   .tint = sprite.tint,
                                   .animation = sprite.animation}})
                        .width(room.x)
                        .height(room.y),
                    ui::column(ui::line(is_new ? upper_case(ui.translator()("New|a threat"_t)) : "",
                                        {11, true, 0.08F}, ui.look().colors.warning, Align::right)
                                   .shadowed()))
                    .width(std::max(room.x, 76.0F)));
    }
    return all;
}

} // namespace

ui::Widget wave_preview(const ui::UiContext& ui, const World& world) {
    const std::optional<WaveOutline> outline = outline_of(world, world.wave + 1);
    if (!outline) {
        return {};
    }
    const text::Translator say = ui.look().translator(world.rules->names);
    const Palette& colors = ui.look().colors;
    const std::string title = view::title_of(world, *outline, say);
    const std::string heading = say(title.empty()   ? "Next: wave {wave}"_t
                                    : outline->boss ? "Next: boss · {title}"_t
                                                    : "Next: {title}"_t,
                                    {{"wave", world.wave + 1}, {"title", title}});
    // The band lies between the figures of the top bar, which is as wide as the overlay.
    const float width = std::min(ui.sheet().size().x, overlay_size.x) * 0.68F;
    return ui::column(ui::line(upper_case(heading), {17, true, 0.12F}, colors.text, Align::centre)
                          .height(26),
                      cast_row(ui, world, *outline),
                      ui::line(view::twist_of(*outline, say), {14}, colors.warning, Align::centre))
        .padding(100, 2)
        .width(width)
        .painted([color = outline->boss ? colors.danger : colors.accent](const ui::Canvas& canvas) {
            view::add_band(canvas.list, canvas.colors, canvas.box, color);
        });
}

} // namespace flakfall::app
