#include "sim/classic/ink.hpp"

namespace flakfall {

ComponentType ink_component() {
    const Accepts role = one_of({"player", "enemy", "ground", "cycle"});
    return describe<Ink>({
        .name = "ink",
        .help = "On a pixel screen, takes its colours from the wave's palette.",
        .fields{
            look<&Ink::sprite>("sprite", role, "The palette colour that tints the sprite."),
            look<&Ink::trail>("trail", role, "The palette colour of the trail."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
