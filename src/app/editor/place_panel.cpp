#include "app/editor/form_rows.hpp"
#include "app/editor/panels.hpp"
#include "app/screens/career/place_exhibits.hpp"
#include "sim/components/scenery.hpp"
#include "ui/widgets/frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

struct Sky {
    Name image;
    Name ground;

    friend bool operator==(const Sky& one, const Sky& other) { return one.image == other.image; }
};

/// The skies of the mode's acts, and of the places.
std::vector<Sky> skies_on_offer(const Rules& rules, const ModeRules& mode) {
    std::vector<Sky> skies;
    const auto add = [&](Sky sky) {
        if (sky.image && std::ranges::count(skies, sky) == 0) {
            skies.push_back(sky);
        }
    };
    for (const Act& act : mode.attack.acts) {
        Blueprints in_act{mode.director, {}};
        apply(act.overrides, 1, in_act);
        if (const auto* scenery = in_act.mode.find<Scenery>()) {
            add({scenery->sky, scenery->ground});
        }
    }
    for (const Place& place : rules.places) {
        add({place.listed ? place.sky : Name{}, place.ground});
    }
    return skies;
}

ui::Widget sky_tile(EditorState& state, Sky sky) {
    const auto* scenery = state.preview.world().mode_part<Scenery>();
    const auto choose = [&state, sky] {
        state.editing.change("", [&](missions::Draft& draft) {
            std::tie(draft.place.sky, draft.place.ground) = std::tie(sky.image, sky.ground);
        });
    };
    return ui::Widget{}
        .height(38)
        .named(fmt::format("sky {}", state.editing.names.spell(sky.image)))
        .with_help(state.translator()("The picture behind the field. It changes no rule."_t))
        .on_press(choose)
        .painted([sky, is_shown = scenery != nullptr &&
                                  scenery->sky == sky.image](const ui::Canvas& canvas) {
            ui::add_frame(canvas.list, canvas.colors, canvas.box.grown(-1), canvas.colors.accent,
                          is_shown || canvas.pointed);
            canvas.list.add(Picture{sky.image, canvas.box.centre(), canvas.box.grown(-3).size});
        });
}

ui::Widget place_tile(EditorState& state, const Place& place) {
    const text::Translator say = state.translator();
    return ui::Widget{}
        .height(46)
        .named(fmt::format("place {}", state.editing.names.spell(place.name)))
        .with_help(text::side_by_side({say(place.title), say(place.text)}))
        .focusable()
        .with_tip(ui::tip(state.colors(), say(place.title), {}))
        .on_press([&state, name = place.name] {
            state.editing.selection.clear();
            state.editing.change("", [&](missions::Draft& draft) {
                missions::start_place_from(state.editing.opened(), name, draft);
            });
        })
        .painted(
            [picture = place_picture(state.editing.opened().rules, place.name,
                                     state.editing.content()->defaults.mode)](ui::Canvas canvas) {
                ui::add_frame(canvas.list, canvas.colors, canvas.box, canvas.colors.accent,
                              canvas.pointed);
                canvas.box = canvas.box.grown(-2);
                picture(canvas);
            });
}

} // namespace

std::vector<ui::Widget> place_rows(EditorState& state) {
    const text::Translator say = state.translator();
    const Rules& rules = state.rules();
    const missions::Draft& now = state.draft();
    const ModeRules& mode = *find_named(rules.modes, now.mission.mode);
    std::vector<ui::Widget> tiles;
    for (const Place& place : rules.places) {
        if (place.listed && place.suits(*mode.director.find<Mode>())) {
            tiles.push_back(place_tile(state, place));
        }
    }
    std::vector<ui::Widget> rows;
    rows.push_back(ui::caption(say("Start from a place"_t), state.colors().accent).height(26));
    std::ranges::move(ui::grid(std::exchange(tiles, {}), 4, 4).children, std::back_inserter(rows));
    rows.push_back(ui::caption(say("Sky"_t), state.colors().accent).height(26));
    for (const Sky& sky : skies_on_offer(rules, mode)) {
        tiles.push_back(sky_tile(state, sky));
    }
    std::ranges::move(ui::grid(std::move(tiles), 5, 4).children, std::back_inserter(rows));
    rows.push_back(number_row(
        state, {"Wind"_t, "The wind carries threats and blasts. Above 0 it blows to the right."_t,
                now.place.wind.speed, 10, -200, 200,
                [](missions::Draft& draft, float speed) { draft.place.wind.speed = speed; }}));
    rows.push_back(switch_row(
        state, "Darkness"_t, "The player sees only what the aim and the blasts light up."_t,
        now.place.is_dark,
        [](missions::Draft& draft, bool is_dark) { draft.place.is_dark = is_dark; }));
    rows.push_back(ui::caption(say("Land"_t), state.colors().accent).height(26));
    rows.push_back(
        ui::paragraph(say("While this tab is open, a drag across the field draws land."_t), {14},
                      state.colors().muted));
    return rows;
}

} // namespace flakfall::app
