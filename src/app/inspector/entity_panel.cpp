#include "app/inspector/entity_panel.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr float id_width = 56;

} // namespace

void EntityPanel::draw_sort_button(InspectorContext& context, Rect box, SortBy sort,
                                   const std::string& label) {
    const bool in_use = query_.sort == sort;
    context.widgets.button(
        box, label, in_use,
        [this, sort, in_use] {
            query_.reversed = in_use && !query_.reversed;
            query_.sort = sort;
        },
        Align::left);
    if (in_use) {
        context.widgets.list().add(Picture{.image = context.ui.look().images.chevron,
                                           .position = {box.right() - 12, box.centre().y},
                                           .size = {10, 6},
                                           .rotation = query_.reversed ? 180.0F : 0.0F});
    }
}

void EntityPanel::draw(InspectorContext& context, Rect box) {
    ui::Widgets& widgets = context.widgets;
    const World& world = context.world();
    const EntityList list = list_entities(world, query_);
    widgets.heading(ui::take_top(box, 30),
                    fmt::format("Entities  {} / {}", list.entities.size(), world.entities.size()));
    const auto take_filter = [this](const std::string& text) {
        query_.filter = text;
        return true;
    };
    widgets.text_box(ui::take_top(box, 24), "filter", query_.filter, take_filter, true);
    const bool puzzled = !list.complaint.empty();
    widgets.label(ui::take_top(box, ui::Widgets::row_height),
                  puzzled ? list.complaint : "Filter:  name  +has  -lacks",
                  puzzled ? widgets.colors().warning : widgets.colors().muted);
    Rect header = ui::take_top(box, ui::Widgets::row_height);
    draw_sort_button(context, ui::take_left(header, id_width), SortBy::id, "Id");
    draw_sort_button(context, header, SortBy::name, "Name");
    widgets.rows(box, first_row_, static_cast<int>(list.entities.size()), [&](int index, Rect row) {
        const Entity entity = list.entities[static_cast<std::size_t>(index)];
        widgets.label(ui::take_left(row, id_width), std::to_string(world.entities.serial(entity)),
                      widgets.colors().muted);
        widgets.button(
            row, name_of(world, entity), entity == context.selected,
            [&context, entity] { context.selected = entity; }, Align::left);
    });
}

} // namespace flakfall::app
