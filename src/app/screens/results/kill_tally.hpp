#pragma once

#include "sim/world.hpp"
#include "ui/exhibit.hpp"

namespace flakfall::app {

/// The kills of a game that one thing is to thank for.
struct Killer {
    std::string title;
    ui::Portrait portrait{};
    std::int64_t kills = 0;
};

/// The battery, chains, and each card or family that has killed, with the most first.
std::vector<Killer> killers_in(const World& world, const Look& look);

} // namespace flakfall::app
