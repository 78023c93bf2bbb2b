#include "sim/siege/family.hpp"

namespace flakfall {

template <>
const Fields& fields_of<FamilyBonus>() {
    static const Fields fields{
        setting<&FamilyBonus::cards>("cards", required({"", 1, 1000}),
                                     "How many different cards of the family earn the bonus."),
        look<&FamilyBonus::text>("text", any_text(), "What the bonus does, in a line."),
    };
    return fields;
}

template <>
const Fields& fields_of<Family>() {
    static const Fields fields{
        look<&Family::title>("title", any_text(),
                             "The family's title on the screen, in place of its name."),
        look<&Family::icon>("icon", name_of("image"),
                            "The image on the family's cards, and beside its count."),
        look<&Family::color>("color", {}, "The colour of the family's name."),
        look<&Family::fire>("fire", name_of("fire"),
                            "The fire on the family's cards, which the player's blasts also take "
                            "while one of its bonuses is in force."),
    };
    return fields;
}

} // namespace flakfall
