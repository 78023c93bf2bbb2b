#pragma once

namespace flakfall::platform {

/// The speeds of a pad's two motors, from 0 to 1, and for how long. A new rumble replaces the
/// previous one.
struct Rumble {
    float heavy = 0;
    float light = 0;
    float seconds = 0;
};

} // namespace flakfall::platform
