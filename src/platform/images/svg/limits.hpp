#pragma once

#include "platform/images/svg/picture.hpp"

#include <cstddef>

// A few lines of `use` can ask for any amount of work. Whatever passes a limit here throws a
// `MediaError` with the cause, before anything is drawn.

namespace flakfall::platform {

constexpr std::size_t most_svg_segments = 2'000'000;

/// Counts what is read from an SVG, again each time that a reference repeats it.
class SvgTally {
public:
    void add_element();
    void add_segments(std::size_t count);
    void add_text(std::size_t bytes);

private:
    std::size_t elements_ = 0;
    std::size_t segments_ = 0;
    std::size_t text_bytes_ = 0;
};

/// Refuses a picture that would take too long to draw.
void refuse_slow_svg(const SvgPicture& picture);

} // namespace flakfall::platform
