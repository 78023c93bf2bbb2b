#include "sim/components/ray.hpp"

namespace flakfall {

ComponentType ray_component() {
    return describe<Ray>({
        .name = "ray",
        .help = "How the ray of the beam controller or the repair controller looks.",
        .fields{
            look<&Ray::color>("color", {}, "The colour of the ray's glow; the core is white."),
            look<&Ray::width>("width", {"units", 0, 100}, "The width of the ray's white core."),
        },
        .only_look = true,
    });
}

} // namespace flakfall
