#include "sim/rules/difficulty.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Difficulty>() {
    static const Fields fields{
        look<&Difficulty::rank>("rank", required({"", -1000, 1000}), "Its place in the menu."),
        look<&Difficulty::text>("text", any_text(), "What it changes, in a line.")};
    return fields;
}

} // namespace flakfall
