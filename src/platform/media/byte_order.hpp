#pragma once

#include <cstdint>
#include <string_view>

// Readers for numbers in file headers. Bytes beyond the end count as 0.

namespace flakfall::platform {

inline std::uint32_t byte_at(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

inline std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t count) {
    return count == 0 ? 0 : big_endian(bytes, at, count - 1) << 8 | byte_at(bytes, at + count - 1);
}

inline std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t count) {
    return count == 0 ? 0 : little_endian(bytes, at + 1, count - 1) << 8 | byte_at(bytes, at);
}

} // namespace flakfall::platform
