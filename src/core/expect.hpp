#pragma once

#include <stdexcept>

namespace flakfall {

/// Stops on a programmer's mistake, in every build type. Bad input is reported instead.
inline void expect(bool holds, const char* otherwise) {
    if (!holds) [[unlikely]] {
        throw std::logic_error(otherwise);
    }
}

} // namespace flakfall
