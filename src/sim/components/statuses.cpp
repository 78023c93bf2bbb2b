#include "sim/components/statuses.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType statuses_component() {
    return describe<Statuses>({
        .name = "statuses",
        .help = "The statuses that it has, by name. A prefab starts with those that it lists, as "
                "in `statuses.enraged = {}`.",
        .fields{state<&HeldStatus::ticks>("ticks", accepts::ticks(), "How long it has had it.")},
    });
}

} // namespace flakfall
