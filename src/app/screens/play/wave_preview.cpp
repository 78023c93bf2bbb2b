#include "app/screens/play/wave_preview.hpp"

#include "core/utf8.hpp"
#include "sim/components/sprite.hpp"
#include "sim/siege/attack_choice.hpp"
#include "sim/siege/route.hpp"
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
std::vector<Name> cast_of(const World& world, const WaveOutline& outline, std::size_t most) {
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

ui::Widget band(const ui::UiContext& ui, const std::string& heading, Color color, ui::Widget body,
                const std::string& warning) {
    const Palette& colors = ui.look().colors;
    // The band lies between the figures of the top bar, which is as wide as the overlay.
    const float width = std::min(ui.sheet().size().x, overlay_size.x) * 0.68F;
    return ui::column(ui::line(upper_case(heading), {16, true, 0.12F}, colors.text, Align::centre)
                          .height(22),
                      std::move(body), ui::line(warning, {14}, colors.warning, Align::centre))
        .centred()
        .padding(90, 1)
        .width(width)
        .painted([color](const ui::Canvas& canvas) {
            view::add_band(canvas.list, canvas.colors, canvas.box, color);
        });
}

} // namespace

ui::Widget named_threats(const ui::UiContext& ui, const World& world, const WaveOutline& outline,
                         std::size_t most) {
    const text::Translator say = ui.look().translator(world.rules->names);
    const Palette& colors = ui.look().colors;
    ui::Widget all = ui::row().gap(4).centred();
    for (const Name name : cast_of(world, outline, most)) {
        const Sprite& sprite = *world.prefab_part<Sprite>(name);
        const bool is_new = std::ranges::count(outline.newcomers, name) > 0;
        const std::string title = say(ui.content->title_of(name));
        all.add(ui::column(ui::portrait({{.image = sprite.image,
                                          .size = sprite.size,
                                          .tint = sprite.tint,
                                          .animation = sprite.animation}})
                               .width(name == outline.boss ? 96 : 56)
                               .height(1)
                               .grow(),
                           ui::line(is_new ? say("New: {threat}"_t, {{"threat", title}}) : title,
                                    {13}, is_new ? colors.warning : colors.text, Align::centre))
                    .gap(2)
                    .width(108));
    }
    return all;
}

ui::Widget wave_preview(const ui::UiContext& ui, const World& world) {
    const std::optional<WaveOutline> outline = outline_of(world, world.wave + 1);
    if (!outline) {
        return {};
    }
    const text::Translator say = ui.look().translator(world.rules->names);
    const Palette& colors = ui.look().colors;
    if (!destinations_for(world, world.wave + 1).empty()) {
        return band(ui, say("Next: a new place, of your choice"_t), colors.accent, {}, "");
    }
    const std::string title = view::title_of(world, *outline, say);
    if (has_choice_of_attack(world, world.wave + 1)) {
        const WaveOutline riskier = *outline_of(world, world.wave + 1, true);
        return band(
            ui,
            say("Next: {safer}, or {riskier}"_t,
                {{"safer", title}, {"riskier", view::title_of(world, riskier, say)}}),
            colors.accent, {},
            say("The riskier has a twist. {twist}"_t, {{"twist", view::twist_of(riskier, say)}}));
    }
    const std::string heading = say(title.empty()   ? "Next: wave {wave}"_t
                                    : outline->boss ? "Next: boss · {title}"_t
                                                    : "Next: {title}"_t,
                                    {{"wave", world.wave + 1}, {"title", title}});
    return band(ui, heading, outline->boss ? colors.danger : colors.accent,
                named_threats(ui, world, *outline, 6).grow(), view::twist_of(*outline, say));
}

} // namespace flakfall::app
