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
                                    "The largest radius; multiplied by transform.scale."),
            setting<&Blast::grow>("grow", accepts::seconds(), "How long the blast grows."),
            setting<&Blast::linger>("linger", accepts::seconds(),
                                    "How long the blast stays at its largest; one tick at least."),
            setting<&Blast::shrink>("shrink", accepts::seconds(), "How long the blast shrinks."),
            setting<&Blast::grow_curve>(
                "grow_curve", {"power", 1, 8},
                "With 1 the blast grows evenly. Higher is faster at the start."),
            setting<&Blast::shrink_curve>(
                "shrink_curve", {"power", 1, 8},
                "With 1 the blast shrinks evenly. Higher is faster at the end."),
            setting<&Blast::damage>("damage", accepts::health(),
                                    "The damage dealt to each victim."),
            setting<&Blast::side>(
                "side", sides(),
                "The side that the blast is on. It harms the hitboxes of the other side."),
            state<&Blast::chain>("chain", {"", 1, 1'000'000},
                                 "The blast's place in a chain of kills, from 1."),
            state<&Blast::reach>("reach", accepts::length(), "The lethal radius now."),
            state<&Blast::ticks>("ticks", accepts::ticks(), "The blast's age."),
        },
    });
}

} // namespace flakfall
