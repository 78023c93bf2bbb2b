#pragma once

#include "core/name.hpp"
#include "core/small_list.hpp"

#include <algorithm>
#include <vector>

namespace flakfall {

/// The modes that a card, a battery or a goal is kept to. An empty list allows every mode.
struct ModeList {
    SmallList<Name, 8> named{};
    std::vector<Name> with_heirs{}; ///< The named modes, and the modes that extend them.

    bool allows(Name mode) const {
        return named.empty() || std::ranges::count(with_heirs, mode) > 0;
    }
};

} // namespace flakfall
