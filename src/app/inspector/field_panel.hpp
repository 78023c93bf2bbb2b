#pragma once

#include "app/inspector/inspector_context.hpp"

#include <string>

namespace flakfall::app {

/// The selected entity's components, each with a switch, and their fields, each with an editor.
/// `help` is that of the row under the pointer.
ui::Widget field_panel(InspectorContext& context, const std::string& help);

} // namespace flakfall::app
