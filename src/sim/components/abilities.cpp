#include "sim/components/abilities.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType abilities_component() {
    return describe<Abilities>({
        .name = "abilities",
        .help = "The timing of what its controllers do, under the names that they ask for.",
        .fields{
            setting<&Ability::rest>("rest", accepts::seconds(), "From one use to the next."),
            setting<&Ability::duration>("duration", accepts::seconds(),
                                        "How long a use, or its warning, takes."),
            setting<&Ability::delay>("delay", accepts::seconds(), "Before the first use."),
            state<&Ability::waited>("waited", accepts::ticks(), "Since the last use."),
        },
    });
}

} // namespace flakfall
