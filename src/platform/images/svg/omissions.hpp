#pragma once

#include "platform/images/svg/drawing.hpp"

namespace flakfall::platform {

/// Notes an element that is neither a shape nor a group, such as `text`.
void note_undrawn_element(SvgDrawing& drawing, std::string_view tag);

/// Notes those of an element's properties that change how it looks and are not followed.
void note_unfollowed_properties(SvgDrawing& drawing, pugi::xml_node element,
                                const SvgProperties& own);

} // namespace flakfall::platform
