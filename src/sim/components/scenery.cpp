#include "sim/components/scenery.hpp"

namespace flakfall {

ComponentType scenery_component() {
    return describe<Scenery>({
        .name = "scenery",
        .help = "What is seen and heard behind the game.",
        .fields{
            look<&Scenery::sky>("sky", name_of("image"), "The image that covers the whole field."),
            look<&Scenery::ground>("ground", name_of("image"), "The image that covers the ground."),
            look<&Scenery::music>("music", name_of("music"), "A file in music/, played in a loop."),
        },
        .scope = Scope::mode,
        .only_look = true,
    });
}

} // namespace flakfall
