#pragma once

#include "app/inspector/inspector_context.hpp"

namespace flakfall::app {

/// The selected entity's components, each with a switch, and their fields, each with an editor.
class FieldPanel {
public:
    void draw(InspectorContext& context, Rect box);

private:
    int first_row_ = 0;
};

} // namespace flakfall::app
