#pragma once

#include "content/content.hpp"
#include "sim/siege/run_log.hpp"
#include "ui/exhibit.hpp"

namespace flakfall::app {

/// What lost a game.
struct FinalBlow {
    ui::Portrait portrait;
    std::string threat;
    std::string deed;   ///< What it did.
    std::string advice; ///< How to fight it.
    Blow blow;
};

/// Nothing unless the game is lost, and something was destroyed.
std::optional<FinalBlow> final_blow_in(const World& world, const Content& content);

} // namespace flakfall::app
