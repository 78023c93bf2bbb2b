#include "sim/components/ray.hpp"

namespace flakfall {

ComponentType ray_component() {
    return describe<Ray>({
        .name = "ray",
        .help = "How a beam or a healing ray from it looks.",
        .fields{
            look<&Ray::color>("color", {}, "Its glow; the middle is white."),
            look<&Ray::width>("width", {"units", 0, 100}, "Of the middle."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
