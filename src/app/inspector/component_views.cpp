#include "app/inspector/component_views.hpp"

#include "sim/components/children.hpp"
#include "sim/components/sprite.hpp"
#include "ui/widgets/exhibit.hpp"
#include "view/field/health_bar.hpp"

namespace flakfall::app {
namespace {

ui::Widget view(InspectorContext& /*context*/, const Health& health) {
    return ui::Widget{}.painted(
        [share = health.share(), parts = std::min(health.max, 4)](const ui::Canvas& canvas) {
            view::draw_bar(canvas.list, canvas.colors, canvas.box.grown(-7), share, parts);
        });
}

/// Each of the sprite's images.
ui::Widget view(InspectorContext& /*context*/, const Sprite& sprite) {
    ui::Widget images = ui::row().gap(4);
    const auto show = [&](Name image) {
        images.add(
            ui::portrait({{.image = image, .size = sprite.size, .tint = sprite.tint}}).width(50));
    };
    show(sprite.image);
    std::ranges::for_each(sprite.damaged, show);
    show(sprite.ruin);
    return images;
}

/// A button for each child, which selects that child.
ui::Widget view(InspectorContext& context, const Children& children) {
    ui::Widget buttons = ui::row();
    for (const Child& child : children.entries) {
        if (context.world().entities.alive(child.entity)) {
            buttons.add(
                context
                    .button(
                        "Go to " + std::string{context.world().rules->names.spell(child.name)},
                        false, [&context, entity = child.entity] { context.selected = entity; },
                        Align::left)
                    .width(168));
        }
    }
    return buttons;
}

template <typename Component>
std::pair<const std::size_t, ComponentView> entry_for() {
    return {type_id<Component>, [](InspectorContext& context, const void* component) {
                return view(context, *static_cast<const Component*>(component));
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
