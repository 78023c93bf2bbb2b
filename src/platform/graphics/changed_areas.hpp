#pragma once

#include "core/shapes.hpp"

#include <cstdint>
#include <vector>

namespace flakfall::platform {

/// Finds where a frame differs from the last, for a renderer that keeps its pixels. Each tile of
/// the window has a hash of all that is drawn on it.
class ChangedAreas {
public:
    /// Starts a frame. `backdrop` is a hash of all that lies under the whole frame.
    void begin(Vec2 window, std::uint64_t backdrop);

    /// Adds an item, in drawing order. `box` is in pixels, and `appearance` is a hash of how the
    /// item looks.
    void add(Rect box, std::uint64_t appearance);

    /// Returns the areas to repaint, which do not overlap. If most has changed, returns the whole
    /// window.
    std::vector<Rect> finish();

    /// Forgets the last frame, so that the next is drawn whole.
    void forget() { last_.clear(); }

private:
    Vec2 window_;
    std::size_t columns_ = 0;
    std::vector<std::uint64_t> tiles_;
    std::vector<std::uint64_t> last_;
};

} // namespace flakfall::platform
