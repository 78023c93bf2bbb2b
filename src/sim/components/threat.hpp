#pragma once

#include "sim/components/entry.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

enum class TargetKind { any, cities, turrets };

struct Threat {
    float cost = 1;
    TargetKind aims_at = TargetKind::any;
    int pack = 1;
    float pack_spread = 0;
    float lead_in = 0;
    Entry entry = Entry::any;
    Name hint{};
};

ComponentType threat_component();

} // namespace flakfall
