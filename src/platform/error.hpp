#pragma once

#include <stdexcept>

namespace flakfall::platform {

/// Thrown when the machine cannot do what was asked. The message is for the player: the cause, then
/// the fix.
struct PlatformError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace flakfall::platform
