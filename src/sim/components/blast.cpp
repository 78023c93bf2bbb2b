#include "sim/components/blast.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType blast_component() {
    return describe<Blast>({
        .name = "blast",
        .help = "A circle that grows, lingers and shrinks, and damages each entity once. "
                "Its sprite is drawn as large as the circle.",
        .fields{
            setting<&Blast::radius>("radius", required(accepts::length()),
                                    "At its largest; multiplied by transform.scale."),
            setting<&Blast::grow>("grow", accepts::seconds(), "How long it grows."),
            setting<&Blast::linger>("linger", accepts::seconds(),
                                    "How long it stays at its largest; one tick at least."),
            setting<&Blast::shrink>("shrink", accepts::seconds(), "How long it shrinks."),
            setting<&Blast::grow_curve>("grow_curve", {"power", 1, 8},
                                        "1 grows evenly, and higher does more of it at the start."),
            setting<&Blast::shrink_curve>(
                "shrink_curve", {"power", 1, 8},
                "1 shrinks evenly, and higher leaves more of it for the end."),
            setting<&Blast::damage>("damage", accepts::health(), "Taken from each victim."),
            setting<&Blast::side>("side", sides(), "It harms the hitboxes of the other side."),
            state<&Blast::chain>("chain", {"", 1, 1'000'000}, "Its place in a chain."),
            state<&Blast::reach>("reach", accepts::length(), "The lethal radius now."),
            state<&Blast::ticks>("ticks", accepts::ticks(), "Its age."),
        },
    });
}

} // namespace flakfall
