#pragma once

#include <atomic>
#include <cstddef>

namespace flakfall {

namespace detail {
inline std::size_t next_type_id() {
    static std::atomic<std::size_t> next{0};
    return next++;
}
} // namespace detail

/// A small integer for each component class. Ids differ between builds, so use them only to find
/// storage. Not to be read before `main`.
template <typename Component>
inline const std::size_t type_id = detail::next_type_id();

} // namespace flakfall
