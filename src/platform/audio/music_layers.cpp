#include "platform/audio/music_layers.hpp"

#include "platform/audio/sound_device.hpp"

#include <algorithm>
#include <span>

namespace flakfall::platform {

namespace {

constexpr float seconds_to_join = 1.2F;
constexpr float seconds_to_leave = 5;
constexpr float seconds_to_stop = 0.5F;
constexpr std::size_t samples_at_one_level = 128;

} // namespace

void MusicLayers::use(std::vector<Samples> loops) {
    std::vector<Layer> layers;
    layers.reserve(loops.size());
    for (Samples& loop : loops) {
        layers.push_back({std::move(loop)});
    }
    const std::scoped_lock lock{mutex_};
    layers_.swap(layers);
    fading_ = false;
}

void MusicLayers::set_danger(float danger) {
    const std::scoped_lock lock{mutex_};
    danger_ = danger;
}

void MusicLayers::fade_out() {
    const std::scoped_lock lock{mutex_};
    fading_ = true;
}

void MusicLayers::rewind() {
    const std::scoped_lock lock{mutex_};
    played_ = 0;
}

void MusicLayers::mix(Mixdown& mixdown, std::size_t samples, float gain) {
    const std::scoped_lock lock{mutex_};
    const float share = 1 / static_cast<float>(layers_.size() + 1);
    float joins_at = 0;
    for (Layer& layer : layers_) {
        joins_at += share;
        const float change = fading_              ? -1 / seconds_to_stop
                             : danger_ > joins_at ? 1 / seconds_to_join
                                                  : -1 / seconds_to_leave;
        for (std::size_t done = 0; done < samples && !layer.loop.empty();) {
            const auto from = static_cast<std::size_t>((played_ + done) % layer.loop.size());
            const std::size_t count =
                std::min({samples_at_one_level, samples - done, layer.loop.size() - from});
            layer.level = std::clamp(layer.level + change * static_cast<float>(count) /
                                                       (stereo * sample_rate),
                                     0.0F, 1.0F);
            mixdown.add(std::span{layer.loop}.subspan(from, count),
                        {gain * layer.level, gain * layer.level}, done);
            done += count;
        }
    }
    played_ += samples;
}

} // namespace flakfall::platform
