#include "app/inspector/entity_panel.hpp"

#include <fmt/format.h>

#include <utility>

namespace flakfall::app {
namespace {

constexpr float id_width = 56;

} // namespace

ui::Widget EntityPanel::sort_button(InspectorContext& context, SortBy sort, std::string label) {
    const bool in_use = query_.sort == sort;
    ui::Widget button = context.button(
        std::move(label), in_use,
        [this, sort, in_use] {
            query_.reversed = in_use && !query_.reversed;
            query_.sort = sort;
        },
        Align::left);
    return button.painted([ground = button.paint, in_use,
                           is_reversed = query_.reversed](const ui::Canvas& canvas) {
        ground(canvas);
        if (in_use) {
            canvas.list.add(Picture{.image = canvas.look.images.chevron,
                                    .position = {canvas.box.right() - 12, canvas.box.centre().y},
                                    .size = {10, 6},
                                    .rotation = is_reversed ? 180.0F : 0.0F});
        }
    });
}

ui::Widget EntityPanel::describe(InspectorContext& context) {
    const World& world = context.world();
    const Palette& colors = context.colors();
    const EntityList list = list_entities(world, query_);
    ui::Widget rows = ui::column();
    for (const Entity entity : list.entities) {
        const std::string serial = std::to_string(world.entities.serial(entity));
        rows.add(ui::row(context.label(serial, colors.muted).width(id_width),
                         context
                             .button(
                                 name_of(world, entity), entity == context.selected,
                                 [&context, entity] { context.selected = entity; }, Align::left)
                             .named(serial)
                             .width(1)
                             .grow()));
    }
    const auto take_filter = [this](const std::string& text) {
        query_.filter = text;
        return true;
    };
    const bool is_puzzled = !list.complaint.empty();
    return ui::column(
        context
            .heading(fmt::format("Entities  {} / {}", list.entities.size(), world.entities.size()))
            .height(30),
        context.fields.field(colors, "filter", query_.filter, context.style, take_filter, true)
            .height(24),
        context.label(is_puzzled ? list.complaint : "Filter:  name  +has  -lacks",
                      is_puzzled ? colors.warning : colors.muted),
        ui::row(sort_button(context, SortBy::id, "Id").width(id_width),
                sort_button(context, SortBy::name, "Name").grow()),
        context.scrolling(std::move(rows), "entities"));
}

} // namespace flakfall::app
