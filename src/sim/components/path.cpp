#include "sim/components/path.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType path_component() {
    return describe<Path>({
        .name = "path",
        .help = "Moves in straight lines from point to point, on top of any other motion.",
        .fields{
            setting<&Path::points>("points", required(accepts::position()),
                                   "Each is measured from where it began."),
            setting<&Path::speed>("speed", required(accepts::speed()), "Along the lines."),
            setting<&Path::then>("then", one_of({"stop", "repeat", "remove"}),
                                 "At the last point. repeat heads for the first again."),
            setting<&Path::on_field>("on_field", {}, "The points are places on the field instead."),
            state<&Path::next>("next", {"", 0, 16}, "The point that it heads for, from 0."),
        },
    });
}

} // namespace flakfall
