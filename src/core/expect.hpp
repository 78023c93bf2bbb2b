#pragma once

namespace flakfall {

/// Throws a `std::logic_error`. Defined out of line, so that `expect` is small enough to inline.
[[noreturn]] void fail_expectation(const char* what);

/// Stops on a programmer's mistake, in every build type. Bad input is reported instead.
inline void expect(bool holds, const char* otherwise) {
    if (!holds) [[unlikely]] {
        fail_expectation(otherwise);
    }
}

} // namespace flakfall
