#include "view/hud/announcements.hpp"

#include "core/utf8.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/special.hpp"
#include "sim/components/turret.hpp"
#include "sim/rules/rules.hpp"
#include "view/effects/effect_player.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace flakfall::view {
namespace {

constexpr Vec2 above{0, -34};

const char* words_for(Refusal refusal) {
    switch (refusal) {
    case Refusal::reloading: return "RELOADING";
    case Refusal::too_many_in_flight: return "TOO MANY IN FLIGHT";
    case Refusal::overheated: return "TOO HOT";
    case Refusal::empty: return "OUT OF AMMO";
    case Refusal::destroyed: return "TURRET DOWN";
    case Refusal::cease_fire: return "HOLD FIRE";
    default: return "NO TURRET";
    }
}

} // namespace

void announce(const World& world, const Look& look, const Event& event, Popups& popups,
              Cues& cues) {
    const InterfaceSounds& sounds = look.sounds;
    switch (event.kind) {

    case EventKind::refused:
        cues.push_back({sounds.refused});
        popups.add(world, words_for(event.refusal), event.where + above, look.colors.danger, 15);
        break;
    case EventKind::fired:
        if (const auto* turret = world.entities.try_get<Turret>(event.entity);
            turret != nullptr && turret->cost > 0 && event.amount == turret->low_ammo) {
            cues.push_back({.sound = sounds.ammo_low, .pan = pan_of(world, event.where)});
        }
        break;
    case EventKind::wave_began: cues.push_back({sounds.wave_began}); break;
    case EventKind::wave_cleared:
        if (world.outcome == Outcome::playing) {
            cues.push_back({sounds.wave_cleared});
        }
        break;
    case EventKind::refilled: cues.push_back({sounds.refill}); break;

    case EventKind::power_up_began:
        cues.push_back({sounds.power_up_began});
        popups.add(world, upper_case(as_words(world.rules->names.spell(event.subject))),
                   event.where + above, look.colors.accent, 24);
        break;
    case EventKind::power_up_ended: cues.push_back({sounds.power_up_ended}); break;
    case EventKind::overheated:
        cues.push_back({.sound = sounds.overheated, .pan = pan_of(world, event.where)});
        break;
    case EventKind::special_ready:
        cues.push_back({sounds.special_ready});
        if (const auto* special = world.mode_part<Special>();
            special != nullptr && special->title) {
            popups.add(
                world,
                fmt::format("{} READY", upper_case(world.rules->names.spell(special->title))),
                aim_of(world, static_cast<int>(event.amount)) - above * 1.6F, look.colors.reward,
                15);
        }
        break;
    case EventKind::game_won: cues.push_back({sounds.game_won}); break;
    case EventKind::game_lost: cues.push_back({sounds.game_lost}); break;
    default: break;
    }
}

} // namespace flakfall::view
