#pragma once

#include "draw/look.hpp"

#include <vector>

namespace flakfall::view {

/// Lines of text on a band across the middle of the overlay. A line that is too long gets smaller,
/// and wraps if it cannot.
class TextBand {
public:
    /// The labels' positions are not used, and empty ones are left out.
    TextBand(const std::vector<Label>& lines, float widest, TextMeasure& measure);

    float text_width() const { return text_width_; }

    /// The band's place, with its middle at the height `y`.
    Rect at(float y) const;

    void draw(DrawList& list, const Palette& colors, float y, Color edge, float opacity,
              float band_opacity = 1) const;

private:
    std::vector<Label> lines_; ///< Each line's y counts from the top of the first.
    float text_width_ = 0;
    float text_height_ = 0;
};

} // namespace flakfall::view
