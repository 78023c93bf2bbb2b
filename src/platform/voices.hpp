#pragma once

#include "draw/cue.hpp"

#include <optional>
#include <span>
#include <tuple>

namespace flakfall {

/// What one channel of the mixer is playing.
struct Voice {
    bool busy = false;
    Name sound{};
    int priority = 0;
    std::uint64_t started_ms = 0;
};

/// The channel for a cue: a free one, or else the oldest of the least important. Nothing if the cue
/// would cut off a more important sound, or double one that has only just begun.
inline std::optional<std::size_t> choose_voice(std::span<const Voice> voices, const Cue& cue,
                                               std::uint64_t now_ms) {
    constexpr std::uint64_t as_one_ms = 25;
    const auto rank = [&](std::size_t index) {
        return std::tuple{voices[index].busy, voices[index].priority, voices[index].started_ms};
    };
    std::size_t best = 0;
    for (std::size_t index = 0; index < voices.size(); ++index) {
        const Voice& voice = voices[index];
        if (voice.busy && voice.sound == cue.sound && now_ms < voice.started_ms + as_one_ms) {
            return std::nullopt;
        }
        best = rank(index) < rank(best) ? index : best;
    }
    const bool may_take = !voices[best].busy || voices[best].priority <= cue.priority;
    return may_take ? std::optional{best} : std::nullopt;
}

} // namespace flakfall
