#include "sim/components/heat.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType heat_component() {
    const Accepts percent{"percent", 0, 100};
    return describe<Heat>({
        .name = "heat",
        .help = "Firing warms the turret. At 100 percent it stops until it has cooled.",
        .fields{
            setting<&Heat::shot>("shot", required(percent), "The heat that firing once adds."),
            setting<&Heat::cools>("cools", {"percent a second", 0.1, 10'000},
                                  "How fast the turret cools, even while firing."),
            setting<&Heat::resumes>(
                "resumes", percent,
                "An overheated turret fires again once it has cooled to this level."),
            state<&Heat::level>("level", percent, "How hot the turret is."),
            state<&Heat::overheated>("overheated", {}, "Whether the turret has stopped to cool."),
        },
        .needs{"turret"},
    });
}

} // namespace flakfall
