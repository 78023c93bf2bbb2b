#include "sim/rules/status.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Status>() {
    static const Fields fields{
        setting<&Status::seconds>("seconds", accepts::seconds(),
                                  "How long the status lasts; 0 is for ever."),
        setting<&Status::stuns>("stuns", {},
                                "Whether the status pauses the controllers of the entity and its "
                                "children, and stops a turret from firing."),
        look<&Status::tint>("tint", {}, "The sprite glows in this colour, unless it is white."),
        look<&Status::effect>("effect", name_of("effect"),
                              "The effect that repeats while the status lasts."),
        look<&Status::icon>("icon", name_of("image"), "The image drawn around the entity."),
    };
    return fields;
}

} // namespace flakfall
