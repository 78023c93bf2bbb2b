#include "sim/components/rounds.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {
namespace {

ComponentType barrage_component() {
    const Accepts count{"", 0, 1000};
    const Accepts some = required({"", 1, 1000});
    const Accepts ticks{"ticks", 0, 100'000};
    return describe<Barrage>({
        .name = "barrage",
        .help = "Launches and paces the attackers of each round. A list has a value for each wave, "
                "and its last serves from then on.",
        .fields{
            setting<&Barrage::missile>("missile", required(name_of("prefab")),
                                       "The ordinary attacker."),
            setting<&Barrage::bomb>("bomb", name_of("prefab"), "The attacker with a prober."),
            setting<&Barrage::fliers>("fliers", name_of("prefab"), "Each as likely as the others."),
            setting<&Barrage::missiles>("missiles", required(count),
                                        "In a wave, splits and fliers' shots included."),
            setting<&Barrage::bombs>("bombs", count, "In a wave."),
            setting<&Barrage::delay>("delay", {"256ths of a tick", 0, 100'000},
                                     "Idle between the attackers' steps."),
            setting<&Barrage::gate>("gate", accepts::length(),
                                    "Nothing is launched while an attacker is higher than this."),
            setting<&Barrage::entry_height>("entry_height", accepts::length(),
                                            "Where attackers start."),
            setting<&Barrage::most_attackers>(
                "most_attackers", some, "With the flier, and the blasts of kills and impacts."),
            setting<&Barrage::most_at_once>("most_at_once", some, "Missiles in one launch."),
            setting<&Barrage::most_from_one>("most_from_one", some,
                                             "Missiles from one flier or split."),
            setting<&Barrage::most_bombs>("most_bombs", some, "In the air."),
            setting<&Barrage::bomb_crowd>(
                "bomb_crowd", some,
                "With this many attackers aloft, a waiting bomb holds everything up."),
            setting<&Barrage::bomb_odds>("bomb_odds", some, "One launch in this many is a bomb."),
            setting<&Barrage::bomb_weight>("bomb_weight", count,
                                           "The missiles that a bomb in the air counts as."),
            setting<&Barrage::split_heights>("split_heights", accepts::length(),
                                             "The highest and lowest at which a missile splits."),
            setting<&Barrage::split_blasts>("split_blasts", count,
                                            "With this many blasts, none splits."),
            setting<&Barrage::most_cities>("most_cities", some, "That one wave may cost."),
            setting<&Barrage::spare_turrets>(
                "spare_turrets", count,
                "From the left, that take the missiles for which no target is free."),
            setting<&Barrage::fliers_from>("fliers_from", {"wave", 1, 100'000},
                                           "The first with fliers."),
            setting<&Barrage::flier_height>("flier_height", accepts::length(),
                                            "Their lowest, from the top of the field."),
            setting<&Barrage::flier_range>("flier_range", accepts::length(),
                                           "How much higher they may be."),
            setting<&Barrage::flier_rest>("flier_rest", ticks, "From one's end to the next."),
            setting<&Barrage::flier_reload>("flier_reload", accepts::length(),
                                            "That one covers between shots."),
            setting<&Barrage::flier_zone>("flier_zone", accepts::length(),
                                          "The least and greatest x at which it fires."),
            state<&Barrage::missiles_left>("missiles_left", count, "In this wave."),
            state<&Barrage::bombs_left>("bombs_left", count, "In this wave."),
        },
        .needs{"rounds", "airspace"},
        .scope = Scope::mode,
    });
}

} // namespace

ComponentTypes rounds_components() {
    const Accepts some = required({"", 1, 1000});
    const Accepts period{"ticks", 1, 3600};
    return {
        barrage_component(),
        describe<Airspace>({
            .name = "airspace",
            .help = "Refuses a shot while the sky is full.",
            .fields{
                setting<&Airspace::shots>("shots", some, "In flight."),
                setting<&Airspace::shots_and_blasts>("shots_and_blasts", some,
                                                     "Shots, and their own blasts."),
                setting<&Airspace::everything>("everything", some,
                                               "Shots, attackers, fliers and all blasts."),
            },
            .scope = Scope::mode,
        }),
        describe<Rounds>({
            .name = "rounds",
            .help = "Each wave is a siren, a barrage, a counted tally and bonus cities; only then "
                    "can the game be lost. "
                    "Turrets are rebuilt each time, and two players take turns.",
            .fields{
                setting<&Rounds::siren>("siren", accepts::seconds(), "Before the attack."),
                setting<&Rounds::multiplier>("multiplier", required({"times", 1, 1000}),
                                             "Of all points, for each wave."),
                setting<&Rounds::shot_points>("shot_points", accepts::points(),
                                              "For each unused shot."),
                setting<&Rounds::shot_ticks>("shot_ticks", period, "To count one."),
                setting<&Rounds::city_points>("city_points", accepts::points(),
                                              "For each standing city."),
                setting<&Rounds::city_ticks>("city_ticks", period, "To count one."),
                setting<&Rounds::bonus_city>("bonus_city", accepts::points(),
                                             "That earn a city; 0 is never."),
                setting<&Rounds::pause>("pause", accepts::seconds(), "After the tally."),
                look<&Rounds::ending_radius>("ending_radius", {"units", 0, 1000},
                                             "Of the closing octagon, which grows a unit a tick."),
                setting<&Rounds::ending>("ending", accepts::seconds(),
                                         "From its start to the end of the game."),
            },
            .needs{"barrage"},
            .scope = Scope::mode,
        }),
    };
}

} // namespace flakfall
