#include "sim/components/tactics.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {

ComponentTypes tactics_components() {
    return {
        describe<Payload>({
            .name = "payload",
            .help = "What the drop and split controllers let go. Each is aimed on its own.",
            .fields{
                setting<&Payload::prefab>("prefab", required(name_of("prefab")), "What it is."),
                setting<&Payload::count>("count", {"", 1, 100}, "How many at once."),
                setting<&Payload::spacing>("spacing", accepts::length(),
                                           "Between them, side by side."),
            },
        }),
        describe<Split>({
            .name = "split",
            .help = "For the split controller.",
            .fields{setting<&Split::heights>("heights", required(accepts::length()),
                                             "The highest and lowest at which it opens.")},
        }),
        describe<Laser>({
            .name = "laser",
            .help = "For the beam controller.",
            .fields{setting<&Laser::damage>("damage", required(accepts::health()),
                                            "Taken from what it strikes.")},
        }),
        describe<WeakPoint>({
            .name = "weak_point",
            .help = "On a child: the ward controller keeps its parent's guard up while it lives.",
            .needs{"health"},
        }),
        describe<Phases>({
            .name = "phases",
            .help = "For the phases controller. Each begins once, when either of its conditions is "
                    "met.",
            .fields{
                setting<&Phase::below>("below", accepts::share(),
                                       "When no more than this much health is left."),
                setting<&Phase::after>("after", accepts::seconds(),
                                       "When it has lived this long; 0 is never."),
                setting<&Phase::adds>("adds", name_of("prefab"), "A new child, such as a weapon."),
                setting<&Phase::offset>("offset", accepts::position(), "Where that child goes."),
                setting<&Phase::regrows>("regrows", {}, "Its ruined children are revived."),
                state<&Phase::begun>("begun", {}, "Whether it has begun."),
            },
        }),
        describe<Repair>({
            .name = "repair",
            .help = "For the repair controller.",
            .fields{
                setting<&Repair::range>("range", required(accepts::length()),
                                        "From its home, within which it works."),
                setting<&Repair::amount>("amount", required(accepts::health()),
                                         "Given in one use."),
                setting<&Repair::total>("total", required(accepts::health()),
                                        "Given in all, after which it dies."),
                setting<&Repair::offset>("offset", accepts::position(),
                                         "From a patient to where it hovers."),
                setting<&Repair::reach>("reach", required(accepts::length()),
                                        "The length of its ray."),
                state<&Repair::given>("given", accepts::health(), "So far."),
            },
        }),
        describe<Scout>({
            .name = "scout",
            .help = "For the scout controller.",
            .fields{
                setting<&Scout::range>("range", required(accepts::length()),
                                       "Within which it spots threats."),
                setting<&Scout::slows>("slows", {"percent", 0, 90},
                                       "How much more slowly they then fall."),
                look<&Scout::mark>("mark", name_of("image"), "Drawn where each will land."),
            },
        }),
        describe<Gunner>({
            .name = "gunner",
            .help = "For the gunner controller.",
            .fields{
                setting<&Gunner::fires>("fires", required(name_of("prefab")), "The shot."),
                setting<&Gunner::range>("range", required(accepts::length()),
                                        "Within which it fires."),
            },
        }),
    };
}

} // namespace flakfall
