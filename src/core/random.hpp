#pragma once

#include "core/hash.hpp"
#include "core/vec2.hpp"

#include <cstdint>

namespace flakfall {

/// SplitMix64, with ranges of our own because the standard distributions differ between libraries.
/// Make one draw a statement: C++ leaves the order of a call's arguments open.
class Random {
public:
    constexpr Random() = default;

    /// Different streams of one seed are unrelated.
    constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(Hash{}.add_whole(seed).add_whole(stream).value()) {}

    constexpr std::uint64_t bits() {
        state_ += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// A random number from 0 up to, but not including, 1.
    constexpr float share() { return static_cast<float>(bits() >> 40) / (1 << 24); }

    constexpr float between(float least, float most) { return mix(least, most, share()); }

    /// A random index from 0 to `count` - 1.
    constexpr std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(((bits() >> 32) * count) >> 32);
    }

    constexpr bool chance(float probability) { return share() < probability; }

    /// Makes an independent generator, seeded by one draw from this one.
    constexpr Random split() { return Random{bits()}; }

    constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

/// The item that a roll from 0 to 1 falls on, each being as likely as its weight.
/// Null if nothing has any weight.
template <typename Items, typename WeightOf>
auto pick_by_weight(const Items& items, float roll, WeightOf weight_of) {
    float total = 0;
    for (const auto& item : items) {
        total += weight_of(item);
    }
    float left = roll * total;
    decltype(&*items.begin()) picked = nullptr;
    for (const auto& item : items) {
        const float weight = weight_of(item);
        if (weight > 0 && left >= 0) {
            picked = &item;
            left -= weight;
        }
    }
    return picked;
}

} // namespace flakfall
