#include "view/scene.hpp"

#include "core/utf8.hpp"
#include "view/classic/pixel_art.hpp"
#include "view/classic/pixel_hud.hpp"
#include "view/crosshair.hpp"
#include "view/lettering.hpp"
#include "view/prefetch.hpp"
#include "view/render_system.hpp"
#include "view/siege/mission_board.hpp"
#include "view/siege/tally_board.hpp"
#include "view/turret_panels.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

constexpr Vec2 above{0, -34};

const char* words_for(Refusal refusal) {
    switch (refusal) {
    case Refusal::reloading: return "RELOADING";
    case Refusal::too_many_in_flight: return "TOO MANY IN FLIGHT";
    case Refusal::empty: return "OUT OF AMMO";
    case Refusal::destroyed: return "TURRET DOWN";
    case Refusal::cease_fire: return "HOLD FIRE";
    default: return "NO TURRET";
    }
}

} // namespace

void Scene::observe(const World& world, const Look& look) {
    if (std::exchange(prefetched_wave_, world.wave) != world.wave &&
        world.rule<PixelScreen>() == nullptr) {
        upcoming_ = pictures_to_prefetch(world);
    }
    effects_.observe(world, look, cues_);
    trails_.observe(world, look);
    popups_.advance(world, look.feel);
    recent_.observe(world);
    telegraphs_.observe(world, look, cues_);
    offers_.observe(world);
    banners_.observe(world);
    hud_.observe(world);
    sound_tally(world, look, cues_);
    for (const Event& event : world.events) {
        if (const auto* screen = world.rule<PixelScreen>(); screen == nullptr) {
            answer(world, look, event);
        } else if (const Name sound = pixel_sound_for(world, *screen, event)) {
            cues_.push_back({sound});
        }
    }
}

void Scene::answer(const World& world, const Look& look, const Event& event) {
    const InterfaceSounds& sounds = look.sounds;
    switch (event.kind) {
    case EventKind::scored: {
        const int chain = event.by.chain;
        const std::string points = fmt::format("+{}", with_commas(event.amount));
        popups_.add(world, chain > 1 ? fmt::format("{} CHAIN ×{}", points, chain) : points,
                    event.where + above, look.colors.reward,
                    static_cast<float>(15 + 2 * std::min(chain, 5)));
        break;
    }
    case EventKind::refused:
        cues_.push_back({sounds.refused});
        popups_.add(world, words_for(event.refusal), event.where + above, look.colors.danger, 15);
        break;
    case EventKind::fired:
        if (const auto* turret = world.entities.try_get<Turret>(event.entity);
            turret != nullptr && turret->cost > 0 && event.amount == turret->low_ammo) {
            cues_.push_back({.sound = sounds.ammo_low, .pan = pan_of(world, event.where)});
        }
        break;
    case EventKind::wave_began: cues_.push_back({sounds.wave_began}); break;
    case EventKind::wave_cleared:
        if (world.outcome == Outcome::playing) {
            cues_.push_back({sounds.wave_cleared});
        }
        break;
    case EventKind::refilled: cues_.push_back({sounds.refill}); break;
    case EventKind::upgraded: cues_.push_back({sounds.upgraded}); break;
    case EventKind::power_up_began:
        cues_.push_back({sounds.power_up_began});
        popups_.add(world, upper_case(as_words(world.rules->names.spell(event.subject))),
                    event.where + above, look.colors.accent, 24);
        break;
    case EventKind::power_up_ended: cues_.push_back({sounds.power_up_ended}); break;
    case EventKind::game_won: cues_.push_back({sounds.game_won}); break;
    case EventKind::game_lost: cues_.push_back({sounds.game_lost}); break;
    default: break;
    }
}

void Scene::draw(const World& world, const Look& look, const DrawOptions& options,
                 TextMeasure& measure, Frame& frame) const {
    frame.border = look.colors.border;
    frame.field.size = world.mode().field;
    frame.upcoming = upcoming_;
    frame.field.offset = effects_.shake();
    frame.field.stretch = stretch_of(world);
    const auto* screen = world.rule<PixelScreen>();
    frame.field.pixelated = screen != nullptr;
    if (screen != nullptr) {
        const DrawContext field{world, look, 1,
                                frame.field}; // Whole pixels have nothing between them.
        render_system(field, recent_, [&] {
            trails_.draw(field);
            effects_.particles().draw(field);
        });
        const bool points = !options.players.empty() && options.players[0].pointer;
        draw_pixel_hud(field, *screen, options.hud,
                       points ? std::optional{options.players[0].aim} : std::nullopt);
        return;
    }
    SmallList<TurretChoice, most_players> choices;
    for (const Aiming& player : options.players) {
        choices.push_back(best_turret(world, static_cast<int>(choices.size()), player.aim));
    }

    const DrawContext field{world, look, options.blend, frame.field};
    render_system(field, recent_, [&] {
        draw_turret_panels(field, recent_, {choices.begin(), choices.size()});
        trails_.draw(field);
        effects_.particles().draw(field);
        telegraphs_.draw(field);
        popups_.draw(field);
    });

    const DrawContext overlay{world, look, options.blend, frame.overlay};
    if (options.hud) {
        hud_.draw(overlay, *options.hud);
        draw_mission_status(overlay);
    }
    if (options.banners) {
        banners_.draw(overlay, measure, options.hud.value_or(HudNotes{}).controls);
        draw_tally(overlay);
        offers_.draw(overlay, measure, options.lit_offer);
    }
    for (std::size_t player = 0; player < choices.size(); ++player) {
        if (const std::optional<Vec2>& pointer = options.players[player].pointer) {
            draw_crosshair(overlay, static_cast<int>(player), *pointer, choices[player]);
        }
    }
}

} // namespace flakfall
