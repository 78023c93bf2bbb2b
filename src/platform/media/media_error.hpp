#pragma once

#include "draw/media.hpp"
#include "platform/error.hpp"

#include <utility>

namespace flakfall::platform {

/// Thrown when an image or sound cannot be used and saving it again would not help, with a specific
/// fix.
struct MediaError : PlatformError {
    explicit MediaError(Flaw flaw) : PlatformError(flaw.what), fix(std::move(flaw.fix)) {}

    std::string fix;
};

} // namespace flakfall::platform
