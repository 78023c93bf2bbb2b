#pragma once

namespace flakfall::platform {

/// The speeds of a pad's two motors, from 0 to 1. It replaces the rumble before it.
struct Rumble {
    float heavy = 0;
    float light = 0;
    float seconds = 0;
};

} // namespace flakfall::platform
