#pragma once

#include "content/problem.hpp"
#include "draw/look.hpp"

namespace flakfall::ui {

/// Shows the first errors in the data, if there are any, at the top of the overlay.
void draw_problems(DrawList& list, const Palette& colors, TextMeasure& measure,
                   const Problems& problems);

} // namespace flakfall::ui
