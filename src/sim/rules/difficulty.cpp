#include "sim/rules/difficulty.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Difficulty>() {
    static const Fields fields{
        look<&Difficulty::rank>("rank", required({"", -1000, 1000}),
                                "The difficulty's place in the menu."),
        look<&Difficulty::title>("title", any_text(),
                                 "The difficulty's title, in place of its name."),
        look<&Difficulty::text>("text", any_text(), "What the difficulty changes, in a line.")};
    return fields;
}

} // namespace flakfall
