#pragma once

#include "draw/media.hpp"
#include "platform/error.hpp"

#include <utility>

namespace flakfall::platform {

/// A picture or sound cannot be used, and saving it again in the same way would not help.
struct MediaError : PlatformError {
    explicit MediaError(Flaw flaw) : PlatformError(flaw.what), fix(std::move(flaw.fix)) {}

    std::string fix;
};

} // namespace flakfall::platform
