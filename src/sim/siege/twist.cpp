#include "sim/siege/twist.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Twist>() {
    static const Fields fields{
        setting<&Twist::kind>("kind", required(any_text()),
                              "Any word. A day never has two twists of one kind."),
        look<&Twist::title>("title", any_text(), "The twist's title, in place of its name."),
        look<&Twist::text>("text", any_text(), "What the twist does, in a line."),
    };
    return fields;
}

} // namespace flakfall
