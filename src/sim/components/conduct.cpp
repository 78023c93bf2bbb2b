#include "sim/components/conduct.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {

ComponentTypes conduct_components() {
    return {
        describe<Controllers>({
            .name = "controllers",
            .help = "The brains that steer it, each as `controllers.NAME = {}`. They act in "
                    "alphabetical order.",
        }),
        describe<Abilities>({
            .name = "abilities",
            .help = "The timing of what its controllers do, under the names that they ask for.",
            .fields{
                setting<&Ability::rest>("rest", accepts::seconds(), "From one use to the next."),
                setting<&Ability::duration>("duration", accepts::seconds(),
                                            "How long a use, or its warning, takes."),
                setting<&Ability::delay>("delay", accepts::seconds(), "Before the first use."),
                state<&Ability::waited>("waited", accepts::ticks(), "Since the last use."),
            },
        }),
        describe<Ray>({
            .name = "ray",
            .help = "How a beam or a healing ray from it looks.",
            .fields{
                look<&Ray::color>("color", {}, "Its glow; the middle is white."),
                look<&Ray::width>("width", {"units", 0, 100}, "Of the middle."),
            },
            .only_look = true,
        }),
    };
}

} // namespace flakfall
