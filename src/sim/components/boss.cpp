#include "sim/components/boss.hpp"

namespace flakfall {

ComponentType boss_component() {
    return describe<Boss>({
        .name = "boss",
        .help = "Shows the entity's name and health at the top of the screen.",
        .fields{look<&Boss::title>("title", any_text(), "The boss's name on the screen."),
                look<&Boss::music>("music", name_of("music"),
                                   "The music that plays while the boss lives.")},
        .needs{"health"},
        .only_look = true,
    });
}

} // namespace flakfall
