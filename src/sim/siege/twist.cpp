#include "sim/siege/twist.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Twist>() {
    static const Fields fields{
        setting<&Twist::kind>("kind", required(any_text()),
                              "Any word. A day never has two twists of one kind."),
        setting<&Twist::not_with>(
            "not_with", any_text(),
            "The batteries on whose days the twist never comes, as it would mean nothing to them."),
        look<&Twist::title>("title", any_text(), "The twist's title, in place of its name."),
        look<&Twist::text>("text", any_text(), "What the twist does, in a line."),
    };
    return fields;
}

} // namespace flakfall
