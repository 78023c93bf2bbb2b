#include "sim/rules/poster.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Poster>() {
    static const Fields fields{
        look<&Poster::title>("title", any_text(),
                             "In place of its name. `extends` passes on none of these keys."),
        look<&Poster::description>("description", any_text(), "What it is, in a sentence or two."),
        look<&Poster::picture>("picture", name_of("image"), "8 wide to 5 high."),
        look<&Poster::rank>("rank", {"", -1000, 1000}, "Its place in the menu."),
    };
    return fields;
}

} // namespace flakfall
