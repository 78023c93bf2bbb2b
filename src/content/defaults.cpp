#include "content/defaults.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Defaults>() {
    static const Fields fields{
        look<&Defaults::mode>("mode", required(name_of("mode")),
                              "The mode that is played when --mode is not given."),
        look<&Defaults::difficulty>(
            "difficulty", required(name_of("difficulty")),
            "The difficulty that is played when --difficulty is not given."),
        look<&Defaults::daily>("daily", required(name_of("mode")),
                               "The mode of the daily game, which --date plays."),
        look<&Defaults::title_bot>("title_bot", required(name_of("bot")),
                                   "The bot that plays behind the title screen."),
    };
    return fields;
}

} // namespace flakfall
