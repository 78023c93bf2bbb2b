#pragma once

#include "app/inspector/entity_query.hpp"
#include "app/inspector/inspector_context.hpp"

#include <string>

namespace flakfall::app {

/// The list of entities, with its filter and its order.
class EntityPanel {
public:
    ui::Widget describe(InspectorContext& context);

private:
    ui::Widget sort_button(InspectorContext& context, SortBy sort, std::string label);

    EntityQuery query_;
};

} // namespace flakfall::app
