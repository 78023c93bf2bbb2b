#include "sim/components/glow.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType glow_component() {
    return describe<Glow>({
        .name = "glow",
        .help = "Light around the entity. Around a blast it also colours the lethal edge.",
        .fields{
            look<&Glow::color>("color", {}, "Its opacity is its strength."),
            look<&Glow::radius>("radius", accepts::length(),
                                "How far it reaches; for a blast, beyond the edge."),
            look<&Glow::offset>("offset", accepts::position(), "From the entity."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
