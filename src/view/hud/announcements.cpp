#include "view/hud/announcements.hpp"

#include "core/utf8.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/special.hpp"
#include "sim/components/turret.hpp"
#include "sim/rules/rules.hpp"
#include "view/effects/effect_player.hpp"

#include <algorithm>
#include <string>

namespace flakfall::view {
namespace {

constexpr Vec2 above{0, -34};

text::Phrase words_for(Refusal refusal) {
    switch (refusal) {
    case Refusal::reloading: return "Reloading"_t;
    case Refusal::too_many_in_flight: return "Too many in flight"_t;
    case Refusal::overheated: return "Too hot"_t;
    case Refusal::empty: return "Out of ammo"_t;
    case Refusal::destroyed: return "Turret down"_t;
    case Refusal::cease_fire: return "Hold fire"_t;
    default: return "No turret"_t;
    }
}

} // namespace

void announce(const World& world, const Look& look, const Event& event, Popups& popups,
              Cues& cues) {
    const InterfaceSounds& sounds = look.sounds;
    const text::Translator say = look.translator(world.rules->names);
    switch (event.kind) {
    case EventKind::refused:
        cues.push_back({sounds.refused});
        popups.add(world, upper_case(say(words_for(event.refusal))), event.where + above,
                   look.colors.danger, 15);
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
        if (const auto* power_up = find_named(world.rules->power_ups, event.subject)) {
            popups.add(world, upper_case(say(power_up->title)), event.where + above,
                       look.colors.accent, 24);
        }
        break;
    case EventKind::power_up_ended: cues.push_back({sounds.power_up_ended}); break;
    case EventKind::overheated:
        cues.push_back({.sound = sounds.overheated, .pan = pan_of(world, event.where)});
        break;
    case EventKind::special_ready:
        cues.push_back({sounds.special_ready});
        // Only a special with a title of its own is announced in words.
        if (const auto* special = world.mode_part<Special>();
            special != nullptr && special->title && special->title != Special{}.title) {
            popups.add(world,
                       upper_case(say(
                           "{special} ready"_t,
                           {{"special", say(special->title_for(static_cast<int>(event.amount)))}})),
                       aim_of(world, static_cast<int>(event.amount)) - above * 1.6F,
                       look.colors.reward, 15);
        }
        break;
    case EventKind::game_won:
        cues.push_back(
            {.sound = world.setup.mission ? sounds.mission_won : sounds.game_won, .priority = 9});
        break;
    case EventKind::game_lost: cues.push_back({sounds.game_lost}); break;
    default: break;
    }
}

} // namespace flakfall::view
