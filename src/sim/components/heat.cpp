#include "sim/components/heat.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType heat_component() {
    const Accepts percent{"percent", 0, 100};
    return describe<Heat>({
        .name = "heat",
        .help = "Firing warms the turret. At 100 percent it stops until it has cooled.",
        .fields{
            setting<&Heat::shot>("shot", required(percent), "What firing once adds."),
            setting<&Heat::cools>("cools", {"percent a second", 0.1, 10'000},
                                  "What it loses all the time."),
            setting<&Heat::resumes>("resumes", percent,
                                    "Once overheated, it fires again at this level."),
            state<&Heat::level>("level", percent, "How hot it is."),
            state<&Heat::overheated>("overheated", {}, "Whether it has stopped."),
        },
        .needs{"turret"},
    });
}

} // namespace flakfall
