#include "app/inspector/component_views.hpp"

#include "sim/components/children.hpp"
#include "sim/components/sprite.hpp"
#include "view/field/health_bar.hpp"

namespace flakfall::app {
namespace {

void view(InspectorContext& context, const Health& health, Rect row) {
    view::draw_bar(context.widgets.list(), context.widgets.colors(), row.grown(-7), health.share(),
                   std::min(health.max, 4));
}

/// Draws each of the sprite's images.
void view(InspectorContext& context, const Sprite& sprite, Rect row) {
    const Vec2 size = sprite.size * std::min(row.size.y / std::max(sprite.size.y, 1.0F),
                                             50 / std::max(sprite.size.x, 1.0F));
    const auto show = [&](Name image) {
        context.widgets.list().add(Picture{.image = image,
                                           .position = ui::take_left(row, 54).centre(),
                                           .size = size,
                                           .tint = sprite.tint});
    };
    show(sprite.image);
    std::ranges::for_each(sprite.damaged, show);
    show(sprite.ruin);
}

/// Draws a button for each child, which selects that child.
void view(InspectorContext& context, const Children& children, Rect row) {
    const float width =
        row.size.x / static_cast<float>(std::max<std::size_t>(children.entries.size(), 2));
    for (const Child& child : children.entries) {
        if (context.world().entities.alive(child.entity)) {
            context.widgets.button(
                ui::take_left(row, width),
                "Go to " + std::string{context.world().rules->names.spell(child.name)}, false,
                [&context, entity = child.entity] { context.selected = entity; }, Align::left);
        }
    }
}

template <typename Component>
std::pair<const std::size_t, ComponentView> entry_for() {
    return {type_id<Component>, [](InspectorContext& context, const void* component, Rect row) {
                view(context, *static_cast<const Component*>(component), row);
            }};
}

} // namespace

ComponentView view_of(const ComponentType& type) {
    static const std::map<std::size_t, ComponentView> views{
        entry_for<Health>(), entry_for<Sprite>(), entry_for<Children>()};
    const auto found = views.find(type.id);
    return found != views.end() ? found->second : nullptr;
}

} // namespace flakfall::app
