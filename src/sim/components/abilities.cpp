#include "sim/components/abilities.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType abilities_component() {
    return describe<Abilities>({
        .name = "abilities",
        .help = "The timing of what the entity's controllers do. Each controller names the "
                "abilities that it uses.",
        .fields{
            setting<&Ability::rest>("rest", accepts::seconds(),
                                    "The time from one use to the next."),
            setting<&Ability::duration>("duration", accepts::seconds(),
                                        "How long a use, or its warning, takes."),
            setting<&Ability::delay>("delay", accepts::seconds(), "The time before the first use."),
            state<&Ability::waited>("waited", accepts::ticks(), "The time since the last use."),
        },
    });
}

} // namespace flakfall
