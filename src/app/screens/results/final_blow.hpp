#pragma once

#include "content/content.hpp"
#include "sim/siege/run_log.hpp"
#include "ui/widgets/exhibit.hpp"

namespace flakfall::app {

/// The hit that lost a game, as the result screen describes it.
struct FinalBlow {
    ui::Portrait portrait;
    std::string threat;
    std::string deed;   ///< A sentence on what the threat destroyed.
    std::string advice; ///< How to fight the threat.
    Blow blow;
};

/// The final blow, or nothing unless the game was lost and something was destroyed.
std::optional<FinalBlow> final_blow_in(const World& world, const Content& content);

} // namespace flakfall::app
