#pragma once

#include "content/mod.hpp"

namespace flakfall {

/// A key or file that two mods give differently.
struct Overruling {
    std::string key;
    const Mod* winner = nullptr;
    const Mod* loser = nullptr;
};

/// Among mods in the order in which they load. Each lost key is given once, with the last mod that
/// has it.
std::vector<Overruling> find_overrulings(const Mods& mods);

} // namespace flakfall
