#include "sim/classic/ink.hpp"

namespace flakfall {

ComponentType ink_component() {
    const Accepts role = one_of({"player", "enemy", "ground", "cycle"});
    return describe<Ink>({
        .name = "ink",
        .help = "On a pixel screen, takes its colours from the wave's palette.",
        .fields{
            look<&Ink::sprite>("sprite", role, "Tints its sprite."),
            look<&Ink::trail>("trail", role, "Colours its trail."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
