#include "core/animation.hpp"

#include <algorithm>
#include <cmath>

namespace flakfall {

std::size_t Animation::frame_among(std::span<const float> delays) const {
    const auto length_of = [&](float delay) { return rate > 0 ? 1 / rate : delay; };
    float whole = 0;
    for (const float delay : delays) {
        whole += length_of(delay);
    }
    float left = plays == Playing::life                ? time * whole
                 : plays == Playing::loop && whole > 0 ? std::fmod(time, whole)
                                                       : time;
    std::size_t frame = 0;
    while (frame + 1 < delays.size() && (left -= length_of(delays[frame])) >= 0) {
        ++frame;
    }
    return frame;
}

} // namespace flakfall
