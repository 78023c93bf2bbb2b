#include "sim/components/glow.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType glow_component() {
    return describe<Glow>({
        .name = "glow",
        .help = "Light around the entity. Around a blast it also colours the lethal edge.",
        .fields{
            look<&Glow::color>("color", {}, "The light's colour. The opacity sets its strength."),
            look<&Glow::radius>("radius", accepts::length(),
                                "How far the light reaches; for a blast, beyond the edge."),
            look<&Glow::offset>("offset", accepts::position(),
                                "The light's position from the entity."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
