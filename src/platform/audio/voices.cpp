#include "platform/audio/voices.hpp"

#include "platform/audio/sound_device.hpp"

#include <tuple>

namespace flakfall::platform {

Sound compacted(Samples both) {
    Samples left(both.size() / stereo);
    for (std::size_t frame = 0; frame < left.size(); ++frame) {
        left[frame] = both[frame * stereo];
        if (left[frame] != both[frame * stereo + 1]) {
            return {std::move(both), stereo};
        }
    }
    return {std::move(left), 1};
}

std::optional<std::size_t> choose_voice(std::span<const Voice> voices, const Cue& cue,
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

void Voices::play(const Cue& cue, std::shared_ptr<const Sound> source, std::uint64_t now_ms) {
    const auto side = [&](float pan) { return cue.volume * std::clamp(1 + pan, 0.0F, 1.0F); };
    const std::scoped_lock lock{mutex_};
    if (const std::optional<std::size_t> index = choose_voice(voices_, cue, now_ms)) {
        voices_[*index] = {.busy = true,
                           .sound = cue.sound,
                           .priority = cue.priority,
                           .started_ms = now_ms,
                           .source = std::move(source),
                           .gain = {side(-cue.pan), side(cue.pan)},
                           .step = std::exp2(cue.semitones / 12.0)};
    }
}

void Voices::mix(Mixdown& mixdown, std::size_t count) {
    const std::scoped_lock lock{mutex_};
    played_.resize(count);
    for (Voice& voice : voices_) {
        if (!voice.busy) {
            continue;
        }
        const auto& [source, channels] = *voice.source;
        std::size_t done = 0;
        for (; done + stereo <= count; voice.position += voice.step) {
            const auto frame = static_cast<std::size_t>(voice.position);
            if ((frame + 1) * channels >= source.size()) {
                voice.busy = false;
                break;
            }
            const double share = voice.position - static_cast<double>(frame);
            for (const std::size_t at : {frame * channels, (frame + 1) * channels - 1}) {
                played_[done++] = static_cast<std::int16_t>(
                    source[at] + (source[at + channels] - source[at]) * share);
            }
        }
        mixdown.add(std::span{played_}.first(done), voice.gain);
        if (!voice.busy) {
            voice.source.reset(); // A reload may have replaced the sound.
        }
    }
}

} // namespace flakfall::platform
