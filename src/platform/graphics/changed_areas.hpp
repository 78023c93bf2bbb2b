#pragma once

#include "core/shapes.hpp"

#include <cstdint>
#include <vector>

namespace flakfall::platform {

/// Finds where a frame differs from the last, for a renderer that keeps its pixels. Each tile of
/// the window has a hash of all that is drawn on it.
class ChangedAreas {
public:
    /// `backdrop` stands for all that lies under the whole frame.
    void begin(Vec2 window, std::uint64_t backdrop);

    /// Something that is drawn, in order, within a box of pixels.
    void add(Rect box, std::uint64_t appearance);

    /// They do not overlap. If little could be kept, it is the whole window.
    std::vector<Rect> finish();

    /// The next frame is drawn whole.
    void forget() { last_.clear(); }

private:
    Vec2 window_;
    std::size_t columns_ = 0;
    std::vector<std::uint64_t> tiles_;
    std::vector<std::uint64_t> last_;
};

} // namespace flakfall::platform
