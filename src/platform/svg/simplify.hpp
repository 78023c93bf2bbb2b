#pragma once

#include "draw/media.hpp"

namespace flakfall {

struct SimpleSvg {
    std::string text;
    std::vector<Flaw> omissions;
    std::string blank{}; ///< The outermost element without its contents.
};

/// Rewrites an SVG in the few forms that SDL_image reads rightly: groups and shapes, each with its
/// paint spelt out. What has no such form is left out, and listed.
SimpleSvg simplify_svg(std::string_view written);

} // namespace flakfall
