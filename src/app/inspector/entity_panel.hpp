#pragma once

#include "app/inspector/entity_query.hpp"
#include "app/inspector/inspector_context.hpp"

namespace flakfall::app {

/// The list of entities, with its filter and its order.
class EntityPanel {
public:
    void draw(InspectorContext& context, Rect box);

private:
    void draw_sort_button(InspectorContext& context, Rect box, SortBy sort,
                          const std::string& label);

    EntityQuery query_;
    int first_row_ = 0;
};

} // namespace flakfall::app
