#include "app/inspector/component_views.hpp"

#include "sim/components/looks.hpp"
#include "view/health_bar.hpp"

namespace flakfall {
namespace {

void view(Bench& bench, const Health& health, Rect row) {
    draw_bar(bench.widgets.list(), bench.widgets.colors(), row.grown(-7), health.share(),
             std::min(health.max, 4));
}

/// Each of its images.
void view(Bench& bench, const Sprite& sprite, Rect row) {
    const Vec2 size = sprite.size * std::min(row.size.y / std::max(sprite.size.y, 1.0F),
                                             50 / std::max(sprite.size.x, 1.0F));
    const auto show = [&](Name image) {
        bench.widgets.list().add(Picture{.image = image,
                                         .position = take_left(row, 54).centre(),
                                         .size = size,
                                         .tint = sprite.tint});
    };
    show(sprite.image);
    std::ranges::for_each(sprite.damaged, show);
    show(sprite.ruin);
}

/// A button that selects each child.
void view(Bench& bench, const Children& children, Rect row) {
    const float width =
        row.size.x / static_cast<float>(std::max<std::size_t>(children.entries.size(), 2));
    for (const Child& child : children.entries) {
        if (bench.world().entities.alive(child.entity)) {
            bench.widgets.button(
                take_left(row, width),
                "Go to " + std::string{bench.world().rules->names.spell(child.name)}, false,
                [&bench, entity = child.entity] { bench.selected = entity; }, Align::left);
        }
    }
}

template <typename Component>
std::pair<const std::size_t, ComponentView> entry_for() {
    return {type_id<Component>, [](Bench& bench, const void* component, Rect row) {
                view(bench, *static_cast<const Component*>(component), row);
            }};
}

} // namespace

ComponentView view_of(const ComponentType& type) {
    static const std::map<std::size_t, ComponentView> views{
        entry_for<Health>(), entry_for<Sprite>(), entry_for<Children>()};
    const auto found = views.find(type.id);
    return found != views.end() ? found->second : nullptr;
}

} // namespace flakfall
