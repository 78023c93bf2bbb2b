#pragma once

#include "bot/bot.hpp"
#include "content/content.hpp"
#include "sim/new_game.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/step.hpp"
#include "view/scene.hpp"

namespace flakfall {

/// A game that the expert plays and a scene watches.
struct WatchedGame {
    WatchedGame(const Content& content, const Setup& setup)
        : world(new_game(content.rules, setup)),
          bot(*find_named(content.bots, Name{"expert"}), world, 0), look(content.look) {}

    void tick() {
        step(world, Input{{bot.play(world)}});
        scene.observe(world, look);
        scene.take_cues();
    }

    void draw(TextMeasure& measure, Frame& frame) const {
        scene.draw(world, look,
                   {.players = view::recorded_aims(world, overlay_size),
                    .hud = view::HudNotes{},
                    .banners = true},
                   measure, frame);
    }

    World world;
    Bot bot;
    Look look;
    view::Scene scene;
};

/// A wave of Siege with the nineteen cards that put the most on the screen: four evolutions, and
/// cards for more and larger blasts.
inline WatchedGame busiest_game(const Content& content, int wave, std::uint64_t seed = 2,
                                Name place = {}) {
    WatchedGame game{content,
                     {.mode = Name{"siege"},
                      .seed = seed,
                      .difficulty = Name{"normal"},
                      .wave = wave,
                      .place = place}};
    for (const char* card :
         {"cluster_shells", "chain_reaction", "carpet_bombing", "tinder", "afterburn", "inferno",
          "static_charge", "conductors", "tempest", "tracer_rounds", "fragments", "starshell",
          "scatter", "warheads", "aftershock", "domino", "cinders", "flashover", "magazines"}) {
        take_card(game.world, Name{card});
    }
    return game;
}

} // namespace flakfall
