#include "content/defaults.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Defaults>() {
    static const Fields fields{
        look<&Defaults::mode>("mode", required(name_of("mode")), "Played without --mode."),
        look<&Defaults::difficulty>("difficulty", required(name_of("difficulty")),
                                    "Played without --difficulty."),
        look<&Defaults::daily>("daily", required(name_of("mode")), "Played with --date."),
        look<&Defaults::title_bot>("title_bot", required(name_of("bot")),
                                   "Plays behind the title screen."),
    };
    return fields;
}

} // namespace flakfall
