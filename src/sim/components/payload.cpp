#include "sim/components/payload.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType payload_component() {
    return describe<Payload>({
        .name = "payload",
        .help = "What the drop and split controllers let go. Each is aimed on its own.",
        .fields{
            setting<&Payload::prefab>("prefab", required(name_of("prefab")), "What it is."),
            setting<&Payload::count>("count", {"", 1, 100}, "How many at once."),
            setting<&Payload::spacing>("spacing", accepts::length(), "Between them, side by side."),
        },
    });
}

} // namespace flakfall
