#pragma once

#include "draw/draw_list.hpp"

#include <cstdint>

namespace flakfall::platform {

/// Where an item, already in pixels, may touch the window, and a hash of what it draws there.
struct Footprint {
    Rect box;
    std::uint64_t appearance = 0;
};

std::uint64_t hash_of(const Silhouette& shape);

/// `frame` is the index of the animation frame that shows.
Footprint footprint_of(const Picture& picture, std::size_t frame);
Footprint footprint_of(const Stroke& line);
Footprint footprint_of(const Ring& ring);
Footprint footprint_of(const Blob& blob);
Footprint footprint_of(const Panel& panel);
Footprint footprint_of(const Label& label, float width);

} // namespace flakfall::platform
