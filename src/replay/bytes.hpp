#pragma once

#include "text/error.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace flakfall {

/// Thrown when a replay cannot be used. `what()` follows the file's name: the cause, then the fix.
/// `phrase` tells a player the same in whole sentences, with a `{file}` for `about` to fill.
struct ReplayError : text::Error {
    ReplayError(const std::string& what, text::Phrase phrase, const std::string& file = ".replay")
        : Error(what, {phrase, {{"file", file}}}) {}

    /// The error with the file's name in its message, and before its `what()`.
    ReplayError about(const std::string& file) const {
        return {file + ' ' + what(), message().phrase, file};
    }
};

[[noreturn]] inline void refuse_as_damaged(const std::string& how) {
    throw ReplayError("is damaged: " + how + ". Get another copy of it.",
                      "{file} is damaged. Get another copy of it."_t);
}

/// Appends the lowest `width` bytes of a number, little-endian.
inline void put_fixed(std::string& bytes, std::uint64_t number, int width) {
    for (; width > 0; --width, number >>= 8) {
        bytes += static_cast<char>(number & 0xff);
    }
}

/// Appends a varint: seven bits a byte, lowest first, with the top bit set if more follow.
inline void put_varying(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes += static_cast<char>((number & 0x7f) | 0x80);
    }
    bytes += static_cast<char>(number);
}

// Each `take_` function consumes the front of `bytes`, or throws a `ReplayError`.

inline std::string_view take_bytes(std::string_view& bytes, std::uint64_t count) {
    if (count > bytes.size()) {
        refuse_as_damaged("a part of it ends too soon");
    }
    const std::string_view taken = bytes.substr(0, static_cast<std::size_t>(count));
    bytes.remove_prefix(taken.size());
    return taken;
}

inline std::uint64_t take_fixed(std::string_view& bytes, int width) {
    std::uint64_t number = 0;
    for (int place = 0; place < width; ++place) {
        number |= std::uint64_t{static_cast<unsigned char>(take_bytes(bytes, 1).front())}
                  << (8 * place);
    }
    return number;
}

inline std::uint64_t take_varying(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const std::uint64_t byte = take_fixed(bytes, 1);
        number |= (byte & 0x7f) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
    refuse_as_damaged("a number in it is too long");
}

} // namespace flakfall
