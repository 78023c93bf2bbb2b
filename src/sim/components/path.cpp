#include "sim/components/path.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType path_component() {
    return describe<Path>({
        .name = "path",
        .help = "Moves in straight lines from point to point, on top of any other motion.",
        .fields{
            setting<&Path::points>(
                "points", required(accepts::position()),
                "The points to visit, each measured from where the entity began."),
            setting<&Path::speed>("speed", required(accepts::speed()),
                                  "How fast the entity moves along the path."),
            setting<&Path::then>("then", one_of({"stop", "repeat", "remove"}),
                                 "What happens at the last point: stop stays there, repeat heads "
                                 "for the first again, and remove removes the entity."),
            setting<&Path::on_field>("on_field", {},
                                     "Whether the points are places on the field, and not offsets "
                                     "from where the entity began."),
            state<&Path::next>("next", {"", 0, 16},
                               "The point that the entity is heading for, from 0."),
        },
    });
}

} // namespace flakfall
