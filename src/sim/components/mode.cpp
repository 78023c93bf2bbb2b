#include "sim/components/mode.hpp"

#include "core/accepts.hpp"
#include "sim/input.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {
namespace {

ComponentType mode_component() {
    return describe<Mode>({
        .name = "mode",
        .help = "The keys that stand directly in a mode's table.",
        .fields{
            setting<&Mode::field>("field", required({"units", 64, 10'000}),
                                  "The width and height of the field."),
            setting<&Mode::ground>("ground", required({"units", 1, 10'000}),
                                   "How far down the ground is."),
            setting<&Mode::turrets>("turrets", {"", 0, most_turrets},
                                    "How many stand in a row, with a city in each gap."),
            setting<&Mode::middle_turret>("middle_turret", name_of("prefab"),
                                          "The middle one or two, of more than two."),
            setting<&Mode::outer_turret>("outer_turret", name_of("prefab"), "The others."),
            setting<&Mode::city>("city", name_of("prefab"), "What stands in each gap."),
            setting<&Mode::room>("room", accepts::length(),
                                 "What a turret and a city need; with less they shrink."),
            setting<&Mode::chain_limit>("chain_limit", {"times", 1, 1000},
                                        "The most that a chain multiplies points by."),
            setting<&Mode::aim_from>("aim_from", accepts::length(),
                                     "The top left of where the crosshair may go."),
            setting<&Mode::aim_to>("aim_to", accepts::length(),
                                   "Its bottom right, within the field."),
            look<&Mode::difficulties>("difficulties", {},
                                      "Whether the menu offers a choice of difficulty."),
            look<&Mode::listed>("listed", {}, "Whether the menu offers it."),
            setting<&Mode::missiles>("missiles", {"", 0, 1'000'000},
                                     "How many a downpour keeps falling."),
            setting<&Mode::most_entities>(
                "most_entities", {"", 100, 2'000'000},
                "With more than this the game stops, and names what was spawning."),
        },
        .scope = Scope::mode,
    });
}

ComponentType waves_component() {
    return describe<Waves>({
        .name = "waves",
        .help = "Attacks come in waves, with a refill after each.",
        .fields{
            setting<&Waves::opening>("opening", accepts::seconds(),
                                     "From a wave's banner to its first launch."),
            setting<&Waves::introduction>("introduction", accepts::seconds(),
                                          "For which a new threat has the sky to itself."),
            setting<&Waves::lull>("lull", accepts::seconds(),
                                  "The longest that an empty sky waits for the next launch."),
            setting<&Waves::calm>("calm", accepts::seconds(), "From the last threat to the tally."),
            setting<&Waves::break_seconds>("break", accepts::seconds(),
                                           "From the tally to the refill."),
            setting<&Waves::budget>("budget", {"percent", 0, 100'000},
                                    "Scales every wave's budget."),
            setting<&Waves::supplies>("supplies", {"a wave", 0, 100},
                                      "How many of its `supply` come; 1.5 is 1 or 2."),
            setting<&Waves::spread>("spread", accepts::length(),
                                    "How far to the side of its target a threat may enter."),
            setting<&Waves::entry_height>("entry_height", accepts::length(),
                                          "How far above the field threats start."),
            state<&Waves::phase>("phase",
                                 one_of({"waiting", "opening", "attack", "tally", "choice"}),
                                 "The part of the wave that is running."),
        },
        .scope = Scope::mode,
    });
}

} // namespace

ComponentTypes mode_components() {
    return {
        mode_component(),
        waves_component(),
        describe<Tally>({
            .name = "tally",
            .help = "A bonus at the end of each wave.",
            .fields{
                setting<&Tally::shot_points>("shot_points", accepts::points(),
                                             "For each shot left in a standing turret."),
                setting<&Tally::city_points>("city_points", accepts::points(),
                                             "For each standing city."),
            },
            .scope = Scope::mode,
        }),
        describe<Defeat>({
            .name = "defeat",
            .help = "The game is lost with the last city or, if it had none, the last turret.",
            .scope = Scope::mode,
        }),
        describe<Victory>({
            .name = "victory",
            .help = "The game is won by clearing a wave. The player may then go on.",
            .fields{setting<&Victory::wave>("wave", required({"wave", 1, 100'000}), "Which.")},
            .needs{"waves"},
            .scope = Scope::mode,
        }),
        describe<Upgrades>({
            .name = "upgrades",
            .help = "After each wave the player picks an upgrade.",
            .fields{
                setting<&Upgrades::offers>("offers", {"", 1, 4},
                                           "To pick from. The last is a repair, if one is needed."),
                state<&Upgrades::offered>("offered", name_of("upgrade"), "What is on offer now."),
            },
            .scope = Scope::mode,
        }),
        describe<Salvage>({
            .name = "salvage",
            .help = "Kills give shots back to the emptiest turret.",
            .fields{setting<&Salvage::kills>("kills", required({"", 1, 1000}), "For each shot.")},
            .scope = Scope::mode,
        }),
        describe<Resupply>({
            .name = "resupply",
            .help = "Refills the turrets once all are empty.",
            .fields{setting<&Resupply::after>("after", accepts::seconds(), "How long it takes.")},
            .scope = Scope::mode,
        }),
        describe<Downpour>({
            .name = "downpour",
            .help = "Keeps the mode's `missiles` falling, among blasts, all over the sky.",
            .fields{
                setting<&Downpour::missile>("missile", required(name_of("prefab")), "What falls."),
                setting<&Downpour::blast>("blast", name_of("prefab"), "What bursts."),
                setting<&Downpour::missiles_a_blast>("missiles_a_blast", {"", 1, 1'000'000},
                                                     "For each of these."),
                setting<&Downpour::room>("room", {"square units", 0, 1e6},
                                         "What each missile needs. With less they shrink and slow "
                                         "down, blasts too, so that a larger crowd is no denser."),
            },
            .scope = Scope::mode,
        }),
        describe<Daily>({
            .name = "daily",
            .help = "The date gives the seed, and the seed chooses twists.",
            .fields{setting<&Daily::twists>("twists", {"", 0, 8}, "How many.")},
            .scope = Scope::mode,
        }),
        describe<Scenery>({
            .name = "scenery",
            .help = "What is seen and heard behind the game.",
            .fields{
                look<&Scenery::sky>("sky", name_of("image"), "Covers the whole field."),
                look<&Scenery::ground>("ground", name_of("image"), "Covers the ground."),
                look<&Scenery::music>("music", name_of("music"),
                                      "A file in music/, played in a loop."),
            },
            .scope = Scope::mode,
            .only_look = true,
        }),
    };
}

} // namespace flakfall
