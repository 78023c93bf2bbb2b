#pragma once

#include "core/name.hpp"
#include "core/random.hpp"

namespace flakfall {

/// A candidate's random number in a draw, which the highest wins. Each candidate's is independent
/// of the others, so adding a candidate changes only the draws that it wins.
inline std::uint64_t lot_of(Name candidate, std::uint64_t seed) {
    return Random{seed, candidate.id()}.bits();
}

} // namespace flakfall
