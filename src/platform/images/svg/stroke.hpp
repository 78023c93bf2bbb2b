#pragma once

#include "platform/images/svg/picture.hpp"

namespace flakfall::platform {

/// The area that a stroke covers, to be filled by the nonzero rule. Curves are followed to within
/// `tolerance`.
Outline outline_of_stroke(const Outline& line, const SvgStroke& stroke, float tolerance);

} // namespace flakfall::platform
