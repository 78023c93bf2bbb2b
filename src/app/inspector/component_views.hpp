#pragma once

#include "app/inspector/inspector_context.hpp"

namespace flakfall::app {

/// A component's own view: one row that stands above its fields.
using ComponentView = ui::Widget (*)(InspectorContext& context, const void* component);

/// A component type's custom view, or null if it has none.
ComponentView view_of(const ComponentType& type);

} // namespace flakfall::app
