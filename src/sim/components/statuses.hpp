#pragma once

#include "sim/components/credit.hpp"
#include "sim/rules/blueprint.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct HeldStatus {
    Name name{};
    int ticks = 0;
    Credit giver{};
};

struct Statuses {
    static constexpr std::size_t most = 32;
    static constexpr std::size_t most_in_old_replays = 8; ///< See `Mode::stops_when_full`.

    SmallList<HeldStatus, most> entries; ///< In the order in which they apply.
};

/// On an entity that statuses have changed: their names, and its prefab with their overrides.
struct Altered {
    SmallList<Name, Statuses::most> names{};
    Blueprint blueprint{};
    bool stunned = false;
};

ComponentType statuses_component();

} // namespace flakfall
