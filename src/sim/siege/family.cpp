#include "sim/siege/family.hpp"

namespace flakfall {

template <>
const Fields& fields_of<FamilyBonus>() {
    static const Fields fields{
        setting<&FamilyBonus::cards>("cards", required({"", 1, 1000}),
                                     "How many different cards of the family it takes."),
        look<&FamilyBonus::text>("text", any_text(), "What it does, in a line."),
    };
    return fields;
}

template <>
const Fields& fields_of<Family>() {
    static const Fields fields{
        look<&Family::title>("title", any_text(), "In place of its name."),
        look<&Family::icon>("icon", name_of("image"), "On its cards, and beside its count."),
        look<&Family::color>("color", {}, "Of its name."),
    };
    return fields;
}

} // namespace flakfall
