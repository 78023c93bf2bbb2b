#pragma once

#include "core/name.hpp"
#include "core/random.hpp"

namespace flakfall {

/// The highest lot wins a draw. Each candidate has its own, so adding one changes only the draws
/// that it wins.
inline std::uint64_t lot_of(Name candidate, std::uint64_t seed) {
    return Random{seed, candidate.id()}.bits();
}

} // namespace flakfall
