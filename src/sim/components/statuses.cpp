#include "sim/components/statuses.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType statuses_component() {
    return describe<Statuses>({
        .name = "statuses",
        .help = "The statuses that the entity has, by name. A prefab starts with those that it "
                "lists, as in `statuses.enraged = {}`.",
        .fields{state<&HeldStatus::ticks>("ticks", accepts::ticks(),
                                          "How long the entity has had the status.")},
    });
}

} // namespace flakfall
