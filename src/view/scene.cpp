#include "view/scene.hpp"

#include "sim/components/land.hpp"
#include "view/classic/pixel_art.hpp"
#include "view/classic/pixel_hud.hpp"
#include "view/classic/units.hpp"
#include "view/field/crosshair.hpp"
#include "view/field/hit_shapes.hpp"
#include "view/field/lights_view.hpp"
#include "view/field/turret_panels.hpp"
#include "view/hud/announcements.hpp"
#include "view/lettering.hpp"
#include "view/prefetch.hpp"
#include "view/render_system.hpp"

#include <optional>
#include <utility>

namespace flakfall::view {
namespace {

/// Calls `draw`, which adds to the field in the overlay's units, and converts what it adds.
template <typename Draw>
void draw_as_overlay(const DrawContext& field, Draw draw) {
    const Viewport on_overlay{field.list.size, overlay_size};
    std::size_t item = field.list.items.size();
    draw();
    for (; item < field.list.items.size(); ++item) {
        transform(field.list.items[item], 1 / on_overlay.scale(),
                  on_overlay.to_sheet({}) - field.list.offset);
    }
}

} // namespace

void Scene::observe(const World& world, const Look& look) {
    siege_.observe(world, look, cues_);
    effects_.observe(world, look, siege_.fires(), cues_);
    trails_.observe(world, look, effects_.fireballs().glare(), trail_ink);
    popups_.advance(world, look.feel);
    recent_.observe(world);
    streaks_.observe(world, effects_.fireballs().glare());
    telegraphs_.observe(world, look, cues_);
    controls_.observe(world);
    if (has_pixel_screen(world)) {
        hud_.count_toward(score_counted(world));
        sound_pixel_screen(world, cues_);
        return;
    }
    if (std::exchange(prefetched_wave_, world.wave) != world.wave) {
        upcoming_ = pictures_to_prefetch(world, look, places_on_offer(world));
    }
    moments_.observe(world, look, cues_);
    chain_.observe(world, look, popups_, cues_);
    hud_.count_toward(score_counted(world) - chain_.points_held());
    for (const Event& event : world.events) {
        announce(world, look, event, popups_, cues_);
    }
}

void Scene::skip_moment() {
    if (const Moment* moment = moments_.current();
        moment != nullptr && moment->kind == Moment::Kind::last_boss && moment->age > 1) {
        effects_.end_slow_motion();
    }
    moments_.skip();
}

void Scene::draw(const World& world, const Look& look, const DrawOptions& options,
                 TextMeasure& measure, Frame& frame) const {
    frame.border = look.colors.border;
    frame.upcoming = upcoming_;
    frame.field.size = world.mode().field;
    frame.field.offset = effects_.shake();
    frame.field.stretch = stretch_of(world);
    frame.field.pixelated = has_pixel_screen(world);

    const bool is_cramped = measure.height({1}) > caption_style.size;
    const DrawContext overlay{world, look, options.blend, frame.overlay, nullptr, is_cramped};
    if (frame.field.pixelated) {
        // A pixel screen shows whole pixels, so it does not interpolate between ticks.
        draw_pixel_screen({world, look, 1, frame.field}, overlay, options, measure);
    } else {
        draw_smooth(
            {world, look, options.blend, frame.field, &effects_.fireballs().glare(), is_cramped},
            overlay, options, measure);
    }
}

void Scene::draw_smooth(const DrawContext& field, const DrawContext& overlay,
                        const DrawOptions& options, TextMeasure& measure) const {
    SmallList<TurretChoice, most_players> choices;
    for (const Aiming& player : options.players) {
        choices.push_back(best_turret(field.world, static_cast<int>(choices.size()), player.aim));
    }
    render_system(
        field, recent_, effects_, sprite_ink,
        [&] {
            for (const Aiming& player : options.players) {
                draw_lamp(field, player.aim);
            }
            draw_turret_panels(field, recent_, {choices.begin(), choices.size()});
            trails_.draw(field);
            effects_.particles().draw(field);
            streaks_.draw(field);
            if (options.hud) {
                draw_skyline(field);
                Banners::draw_skyline_hint(field, measure);
                CityNews::draw_names(field, measure);
            }
            telegraphs_.draw(field);
            popups_.draw(field);
            if (options.hud) {
                draw_as_overlay(field, [&] { chain_.draw(field, measure); });
            }
            if (options.banners) {
                draw_as_overlay(field, [&] {
                    controls_.draw(field, measure, options.hud.value_or(HudNotes{}).controls);
                    siege_.draw_hint(field, measure);
                });
            }
            draw_classic_units(field);
        },
        siege_.fires().of_cards);
    for (std::size_t player = 0; player < choices.size(); ++player) {
        if (const Aiming& aiming = options.players[player]; aiming.pointer) {
            draw_blocked_shot(field, aiming.aim, choices[player]);
        }
    }
    if (options.hud) {
        hud_.draw(overlay, measure, *options.hud);
        chain_.draw_cashing_out(overlay);
        SiegeDisplay::draw_corner(overlay, measure);
    }
    // A moment that cannot stop the game, as in a replay, gives way to the next choice.
    if (const Moment* moment = moments_.current();
        moment != nullptr && options.banners &&
        (moments_.stops_the_game() || !field.world.is_choosing())) {
        draw_moment(field, overlay, measure, *moment);
    }
    if (options.banners && !moments_.stops_the_game()) {
        siege_.draw_boards(overlay, measure);
    }
    if (options.under_crosshairs) {
        options.under_crosshairs();
    }
    for (std::size_t player = 0; player < choices.size(); ++player) {
        if (const std::optional<Vec2>& pointer = options.players[player].pointer) {
            SiegeDisplay::draw_power_ups(overlay, *pointer);
            draw_crosshair(overlay, static_cast<int>(player), *pointer, choices[player]);
            draw_special_charge(overlay, static_cast<int>(player), *pointer);
        }
    }
}

void Scene::draw_pixel_screen(const DrawContext& field, const DrawContext& overlay,
                              const DrawOptions& options, TextMeasure& measure) const {
    const World& world = field.world;
    const Aiming player = options.players.empty() ? Aiming{} : options.players[0];
    field.list.add(Panel{{{}, world.mode().field}, sky_color(world, field.look)});
    render_system(field, recent_, effects_, sprite_ink, [&] {
        trails_.draw(field);
        effects_.particles().draw(field);
        streaks_.draw(field);
        draw_classic_units(field);
    });
    if (player.pointer) {
        draw_lamp(field, player.aim);
    }
    if (player.pointer && world.entities.count<Land>() > 0) {
        draw_blocked_shot(field, player.aim, best_turret(world, 0, player.aim));
    }
    const bool picks = world.is_choosing();
    draw_pixel_hud(field, options.hud,
                   player.pointer && !picks ? std::optional{player.aim} : std::nullopt);
    // The pixel HUD covers Classic's rounds but not Siege's waves, which use Siege's display.
    if (has_waves(world) && options.hud) {
        SiegeDisplay::draw_corner(overlay, measure);
    }
    if (options.hud && options.hud->rival_score) {
        draw_rival_beside_field(overlay, measure, *options.hud->rival_score, score_counted(world));
    }
    if (has_waves(world) && options.banners) {
        siege_.draw_hint(overlay, measure);
        siege_.draw_boards(overlay, measure);
    }
    if (options.under_crosshairs) {
        options.under_crosshairs();
    }
    if (player.pointer) {
        SiegeDisplay::draw_power_ups(overlay, *player.pointer);
        draw_special_charge(overlay, 0, *player.pointer);
    }
    if (player.pointer && picks) {
        draw_crosshair(overlay, 0, *player.pointer, {.refusal = Refusal::cease_fire});
    }
}

Viewport field_viewport(const World& world, Vec2 window, const std::optional<Rect>& area) {
    return Viewport::of_field(world.mode().field, area, window, stretch_of(world));
}

bool has_only_ascii_letters(const World& world) {
    return has_pixel_screen(world);
}

void draw_all_hit_shapes(const DrawContext& context) {
    draw_hit_shapes(context);
    draw_pulse_shapes(context);
}

} // namespace flakfall::view
