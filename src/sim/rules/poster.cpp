#include "sim/rules/poster.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Poster>() {
    static const Fields fields{
        look<&Poster::title>("title", any_text(),
                             "The mode's title in the menu, in place of its name. `extends` does "
                             "not pass on title, description, picture or rank."),
        look<&Poster::description>("description", any_text(),
                                   "What the mode is, in a sentence or two."),
        look<&Poster::picture>("picture", name_of("image"),
                               "The mode's picture in the menu, 8 wide to 5 high."),
        look<&Poster::rank>("rank", {"", -1000, 1000}, "The mode's place in the menu."),
    };
    return fields;
}

} // namespace flakfall
