#pragma once

#include "content/mod.hpp"

namespace flakfall {

/// A key or file that two mods give differently.
struct Overruling {
    std::string key;
    const Mod* winner = nullptr;
    const Mod* loser = nullptr;
};

/// Finds the conflicts among mods, which must be in load order. Each overruled key is listed once,
/// with the last mod that gives it as the winner.
std::vector<Overruling> find_overrulings(const Mods& mods);

} // namespace flakfall
