#include "sim/components/payload.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType payload_component() {
    return describe<Payload>({
        .name = "payload",
        .help = "What the drop and split controllers release. Each released threat is aimed on its "
                "own.",
        .fields{
            setting<&Payload::prefab>("prefab", required(name_of("prefab")),
                                      "The prefab released."),
            setting<&Payload::count>("count", {"", 1, 100}, "How many are released at once."),
            setting<&Payload::spacing>("spacing", accepts::length(),
                                       "The distance between those released, side by side."),
        },
    });
}

} // namespace flakfall
