#pragma once

#include "support/loading.hpp"

namespace flakfall {

/// Content for career tests. Mode `plain` is won at once, `doomed` is lost at once, `doomed_later`
/// in wave 3, and `every_day` is a daily `plain`.
inline std::shared_ptr<const Content> career_content() {
    static const auto content = content_of(R"(
        [mode.plain]
        batteries.usual = "flak"
        victory.wave = 1
        tally.city_points = 5
        waves.endless.seconds = 0
        [mode.doomed]
        extends = "plain"
        victory = false
        children.doom = { prefab = "doom", offset = [500, 570] }
        waves.endless.seconds = 60
        waves.opening = 60
        [mode.doomed_later]
        extends = "plain"
        victory = false
        waves.1.seconds = 0
        waves.2.seconds = 0
        waves.endless.set.mode.doomed_later.waves.opening = 60
        waves.endless.set.mode.doomed_later.children.doom = { prefab = "doom", offset = [500, 570] }
        [mode.every_day]
        extends = "plain"
        daily.twists = 0
        [prefab.doom]
        extends = "rocket"
        warhead.damage = 100
        [goal.two_sparks]
        text = "Hold two."
        counts = "cards"
        family = "spark"
        reach = 2
        unlocks.cards = ["prize"]
        [goal.rail_win]
        text = "Win with the rail gun."
        counts = "wave"
        won = true
        battery = "rail"
        [family.spark]
        [upgrade]
        one = { families = ["spark"], percent."prefab.rocket.gravity.speed" = 90 }
        two = { extends = "one" }
        prize = { extends = "one", title = "Prize", text = "A secret." })");
    return content;
}

} // namespace flakfall
