#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace flakfall {

/// 64-bit FNV-1a over values of a fixed width and byte order, so it is the same on every build.
class Hash {
public:
    constexpr Hash& add_text(std::string_view text) {
        for (const char letter : text) {
            add_byte(static_cast<std::uint8_t>(letter));
        }
        return *this;
    }

    template <typename Whole>
    constexpr Hash& add_whole(Whole whole) {
        const auto bits = static_cast<std::uint64_t>(whole);
        for (int shift = 0; shift < 64; shift += 8) {
            add_byte(static_cast<std::uint8_t>(bits >> shift));
        }
        return *this;
    }

    /// 0 and -0 hash alike.
    constexpr Hash& add_number(float number) {
        return add_whole(std::bit_cast<std::uint32_t>(number == 0 ? 0.0F : number));
    }

    constexpr std::uint64_t value() const { return state_; }

private:
    constexpr void add_byte(std::uint8_t byte) { state_ = (state_ ^ byte) * 0x100000001b3; }

    std::uint64_t state_ = 0xcbf29ce484222325;
};

} // namespace flakfall
