#include "sim/classic/barrage.hpp"

#include "core/accepts.hpp"
#include "sim/actions/aim.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/classic/airspace.hpp"
#include "sim/classic/barrage_targets.hpp"
#include "sim/classic/flier.hpp"
#include "sim/classic/prober.hpp"
#include "sim/classic/rounds.hpp"
#include "sim/classic/sky_count.hpp"
#include "sim/classic/stepping.hpp"

namespace flakfall {
namespace {

constexpr int parts_of_a_tick = 256;

float random_x(const World& world, Barrage& barrage) {
    return static_cast<float>(barrage.random.below(static_cast<std::size_t>(world.mode().field.x)));
}

/// Launches an attacker from `source`, or else from a random point at the top.
void send(World& world, Barrage& barrage, Name prefab, const std::optional<Vec2>& source) {
    const Vec2 target = choose_barrage_target(world, barrage);
    const Vec2 from =
        source ? pixel_of(*source).point()
               : Vec2{random_x(world, barrage), static_cast<float>(barrage.entry_height)};
    aim_at(world, spawn(world, prefab, from), target);
}

bool is_gate_shut(const World& world, const Barrage& barrage) {
    bool shut = false;
    world.entities.each<Stepping, Transform>(
        Without<Inert>{}, [&](const Stepping& stepping, const Transform& transform) {
            shut = shut || (stepping.paced &&
                            pixel_of(transform.position).y < entry_for(barrage.gate, world.wave));
        });
    return shut;
}

bool start_flier_if_due(World& world, Barrage& barrage, const SkyCount& sky) {
    if (sky.fliers > 0 || barrage.flier_wait > 0 || barrage.missiles_left == 0 ||
        barrage.fliers.empty() || world.wave < barrage.fliers_from) {
        return false;
    }
    const Name prefab = barrage.fliers[barrage.random.below(barrage.fliers.size())];
    const bool leftward = barrage.random.chance(0.5F);
    const auto rise =
        static_cast<int>(barrage.random.below(static_cast<std::size_t>(barrage.flier_range) + 1));
    const Vec2 entry{leftward ? world.mode().field.x - 1 : 0,
                     static_cast<float>(entry_for(barrage.flier_height, world.wave) - rise)};
    if (auto* flier = world.entities.try_get<Flier>(spawn(world, prefab, entry))) {
        flier->leftward = leftward;
    }
    barrage.flier_wait = entry_for(barrage.flier_rest, world.wave);
    return true;
}

/// Where the next missiles start: at a flier that is ready, which then reloads, or else at a
/// missile that can split.
std::optional<Vec2> take_source(World& world, const Barrage& barrage, const SkyCount& sky) {
    std::optional<Vec2> source;
    const auto within = [](float value, Vec2 range) {
        return value >= range.x && value <= range.y;
    };
    world.entities.each_in_order<Flier, Transform>(
        Without<Inert>{}, [&](Flier& flier, const Transform& transform) {
            if (!source && flier.covered >= entry_for(barrage.flier_reload, world.wave) &&
                within(transform.position.x, barrage.flier_zone)) {
                flier.covered = 0;
                source = transform.position;
            }
        });
    world.entities.each_in_order<Stepping, Transform>(
        Without<Inert, Prober>{}, [&](const Stepping& stepping, const Transform& transform) {
            if (!source && stepping.paced && sky.blasts() < barrage.split_blasts &&
                within(pixel_of(transform.position).point().y, barrage.split_heights)) {
                source = transform.position;
            }
        });
    return source;
}

void launch_what_fits(World& world, Barrage& barrage, const Airspace& airspace, SkyCount sky) {
    const auto room = [&] {
        return std::min(barrage.most_attackers - sky.enemy_side(),
                        airspace.everything - sky.everything());
    };
    if (is_gate_shut(world, barrage) || room() <= 0) {
        return;
    }
    sky.fliers += start_flier_if_due(world, barrage, sky) ? 1 : 0;
    if (barrage.bombs_left > 0 && sky.bombs < barrage.most_bombs) {
        if (sky.attackers() >= barrage.bomb_crowd || room() <= 0) {
            return;
        }
        if (barrage.missiles_left == 0 ||
            barrage.random.below(static_cast<std::size_t>(barrage.bomb_odds)) == 0) {
            --barrage.bombs_left;
            send(world, barrage, barrage.bomb, std::nullopt);
            return;
        }
    }
    int count = std::min(
        {barrage.most_at_once, barrage.missiles_left, room(),
         barrage.most_attackers - (sky.missiles + barrage.bomb_weight * sky.bombs + sky.fliers)});
    const std::optional<Vec2> source = count > 0 ? take_source(world, barrage, sky) : std::nullopt;
    for (count = source ? std::min(count, barrage.most_from_one) : count; count > 0; --count) {
        --barrage.missiles_left;
        send(world, barrage, barrage.missile, source);
    }
}

void keep_pace(const World& world, Barrage& barrage, const SkyCount& sky) {
    barrage.rushing = barrage.rushing || (ammo_left(world) + sky.shots + sky.blasts() == 0);
    barrage.attackers_step = barrage.rushing || barrage.idle < parts_of_a_tick;
    barrage.idle += barrage.rushing          ? 0
                    : barrage.attackers_step ? entry_for(barrage.delay, world.wave)
                                             : -parts_of_a_tick;
}

} // namespace

ComponentType barrage_component() {
    const Accepts count{"", 0, 1000};
    const Accepts some = required({"", 1, 1000});
    const Accepts ticks{"ticks", 0, 100'000};
    return describe<Barrage>({
        .name = "barrage",
        .help = "Launches and paces the attackers of each round. Where a key is a list with a "
                "value for each wave, the last serves for all later waves.",
        .fields{
            setting<&Barrage::missile>("missile", required(name_of("prefab")),
                                       "The ordinary attacker."),
            setting<&Barrage::bomb>("bomb", name_of("prefab"),
                                    "The attacker that dodges, by its `prober`."),
            setting<&Barrage::fliers>(
                "fliers", name_of("prefab"),
                "The fliers that may cross the field, each as likely as the others."),
            setting<&Barrage::missiles>(
                "missiles", required(count),
                "The number of missiles in each wave, splits and fliers' shots included."),
            setting<&Barrage::bombs>("bombs", count, "The number of bombs in each wave."),
            setting<&Barrage::delay>("delay", {"256ths of a tick", 0, 100'000},
                                     "The pause between the attackers' steps, for each wave."),
            setting<&Barrage::gate>("gate", accepts::length(),
                                    "Nothing is launched while an attacker is nearer to the top "
                                    "than this, for each wave."),
            setting<&Barrage::entry_height>("entry_height", accepts::length(),
                                            "How far below the top of the field attackers start."),
            setting<&Barrage::most_attackers>("most_attackers", some,
                                              "The most attackers in the sky at once. The flier "
                                              "counts, as do the blasts of kills and impacts."),
            setting<&Barrage::most_at_once>("most_at_once", some,
                                            "The most missiles in one launch."),
            setting<&Barrage::most_from_one>(
                "most_from_one", some,
                "The most missiles that one flier's shot or one split releases."),
            setting<&Barrage::most_bombs>("most_bombs", some, "The most bombs in the air at once."),
            setting<&Barrage::bomb_crowd>("bomb_crowd", some,
                                          "While a bomb waits its turn and this many attackers are "
                                          "in the air, no missile or bomb is launched."),
            setting<&Barrage::bomb_odds>("bomb_odds", some, "One launch in this many is a bomb."),
            setting<&Barrage::bomb_weight>(
                "bomb_weight", count,
                "How many missiles a bomb in the air counts as, toward `most_attackers`."),
            setting<&Barrage::split_heights>("split_heights", accepts::length(),
                                             "The highest and lowest point at which a missile may "
                                             "split, from the top of the field."),
            setting<&Barrage::split_blasts>("split_blasts", count,
                                            "No missile splits while there are this many blasts."),
            setting<&Barrage::most_cities>("most_cities", some,
                                           "The most cities that one wave may destroy."),
            setting<&Barrage::spare_turrets>(
                "spare_turrets", count,
                "How many turrets, from the left, take the missiles for which no target is free."),
            setting<&Barrage::fliers_from>("fliers_from", {"wave", 1, 100'000},
                                           "The first wave with fliers."),
            setting<&Barrage::flier_height>(
                "flier_height", accepts::length(),
                "The lowest that a flier flies, from the top of the field, for each wave."),
            setting<&Barrage::flier_range>("flier_range", accepts::length(),
                                           "How far above `flier_height` a flier may be."),
            setting<&Barrage::flier_rest>(
                "flier_rest", ticks,
                "The time from one flier's end to the next flier, for each wave."),
            setting<&Barrage::flier_reload>(
                "flier_reload", accepts::length(),
                "The distance that a flier covers between shots, for each wave."),
            setting<&Barrage::flier_zone>("flier_zone", accepts::length(),
                                          "The least and greatest x at which a flier fires."),
            state<&Barrage::missiles_left>("missiles_left", count,
                                           "The missiles still to be launched in this wave."),
            state<&Barrage::bombs_left>("bombs_left", count,
                                        "The bombs still to be launched in this wave."),
        },
        .needs{"rounds", "airspace"},
        .scope = Scope::mode,
    });
}

void barrage_system(World& world) {
    world.entities.each<Barrage, Rounds, Airspace>(
        [&](Barrage& barrage, const Rounds& rounds, const Airspace& airspace) {
            if (rounds.phase != RoundPhase::attack) {
                barrage.attackers_step = false;
                return;
            }
            const SkyCount sky = count_sky(world);
            barrage.flier_wait -= sky.fliers == 0 && barrage.flier_wait > 0 ? 1 : 0;
            keep_pace(world, barrage, sky);
            launch_what_fits(world, barrage, airspace, sky);
        });
}

} // namespace flakfall
