#include "sim/components/boss.hpp"

namespace flakfall {

ComponentType boss_component() {
    return describe<Boss>({
        .name = "boss",
        .help = "Has its name and health at the top of the screen.",
        .fields{look<&Boss::title>("title", any_text(), "Its name."),
                look<&Boss::music>("music", name_of("music"), "Plays while it lives.")},
        .needs{"health"},
        .only_look = true,
    });
}

} // namespace flakfall
