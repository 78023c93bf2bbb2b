#include "sim/rules/status.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Status>() {
    static const Fields fields{
        setting<&Status::seconds>("seconds", accepts::seconds(),
                                  "How long it lasts; with 0, for good."),
        setting<&Status::stuns>(
            "stuns", {},
            "Its controllers and those of its children rest, and a turret does not fire."),
        look<&Status::tint>("tint", {}, "The sprite glows in this colour, unless it is white."),
        look<&Status::effect>("effect", name_of("effect"), "Repeats while it lasts."),
        look<&Status::icon>("icon", name_of("image"), "Drawn around the entity."),
    };
    return fields;
}

} // namespace flakfall
