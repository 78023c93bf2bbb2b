#include "app/inspector/field_panel.hpp"

#include "app/inspector/component_views.hpp"
#include "app/inspector/entity_query.hpp"
#include "content/typed_value.hpp"
#include "content/value_text.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr float name_width = 122;
constexpr float help_height = 92;
constexpr double nudge_share = 0.1;

/// One field of one entity.
struct Address {
    Entity entity;
    const ComponentType* type = nullptr;
    Name entry{};
    const Field* field = nullptr; ///< Null for the component's heading or its own view.
    ComponentView view = nullptr;
};

std::vector<Address> rows_of(const World& world, Entity entity) {
    std::vector<Address> rows;
    for (const ComponentType& type : component_types()) {
        const void* component = type.stored(world.entities, entity);
        if (component == nullptr) {
            continue;
        }
        rows.push_back({entity, &type});
        if (const ComponentView view = view_of(type)) {
            rows.push_back({.entity = entity, .type = &type, .view = view});
        }
        for (const Name entry : type.record_names(component)) {
            for (const Field& field : type.fields) {
                if (field.role != Role::fix) {
                    rows.push_back({entity, &type, entry, &field});
                }
            }
        }
    }
    return rows;
}

bool edit(InspectorContext& context, const Address& at, const std::string& text) {
    if (!context.world().entities.alive(at.entity)) {
        return true;
    }
    Problems problems;
    NameBook spellings;
    const std::optional<Value> value =
        read_typed_value(*context.ui.content, *at.field, text, spellings, problems);
    if (!value) {
        const Problem problem = problems.sorted().front();
        context.complaint = problem.what + ". " + problem.fix;
        return false;
    }
    context.complaint.clear();
    const EditCommand command{
        context.world().entities.serial(at.entity), at.type, at.entry, at.field, *value, spellings};
    context.match.command(command);
    context.edits.note(context.world(), at.entity, command);
    return true;
}

/// `number` raised or lowered by about a tenth, rounded to two or three significant figures.
std::string nudged(const Field& field, double number, double direction) {
    const bool whole = field.kind == ValueKind::whole;
    const double size = std::max(std::abs(number) * nudge_share, whole || number == 0 ? 1.0 : 0.01);
    const double step = std::pow(10.0, std::floor(std::log10(size)));
    const double result = std::round((number + direction * size) / step) * step;
    return fmt::format("{:.7g}", std::clamp(result, field.accepts.least, field.accepts.most));
}

void draw_editor(InspectorContext& context, const Address& at, const Value& value, Rect box) {
    const Field& field = *at.field;
    const std::string text = write_value(field, value, context.world().rules->names);
    const auto button = [&](Rect place, std::string label, const std::string& result) {
        context.widgets.button(place, std::move(label), false,
                               [&context, at, result] { edit(context, at, result); });
    };
    const auto* scalar = std::get_if<Scalar>(&value);
    const auto* number = scalar != nullptr ? std::get_if<double>(scalar) : nullptr;
    if (field.kind == ValueKind::flag) {
        button(box, text, text == "true" ? "false" : "true");
        return;
    }
    if (field.kind == ValueKind::choice && number != nullptr) {
        const auto& choices = field.accepts.choices;
        button(box, text,
               std::string{choices[(static_cast<std::size_t>(*number) + 1) % choices.size()]});
        return;
    }
    const auto* color = scalar != nullptr ? std::get_if<Color>(scalar) : nullptr;
    const Rect input = ui::take_left(
        box, box.size.x - (number != nullptr || color != nullptr ? 2 * box.size.y : 0));
    context.widgets.text_box(
        input,
        fmt::format("{} {} {} {}", at.entity.index, at.type->name, at.entry.id(), field.name), text,
        [&context, at](const std::string& typed) { return edit(context, at, typed); });
    if (number != nullptr) {
        button(ui::take_left(box, box.size.y), "-", nudged(field, *number, -1));
        button(box, "+", nudged(field, *number, 1));
    } else if (color != nullptr) {
        context.widgets.list().add(Panel{box.grown(-3), *color});
    }
}

void draw_heading(InspectorContext& context, const Address& at, Rect row) {
    const bool on = at.type->is_on(context.world().entities, at.entity);
    const SwitchCommand command{context.world().entities.serial(at.entity), at.type, !on};
    context.widgets.list().add(
        Panel{{row.corner, {row.size.x, 1}}, context.widgets.colors().spent});
    context.widgets.heading(ui::take_left(row, row.size.x - 2 * row.size.y), at.type->name);
    context.widgets.button(row, on ? "on" : "off", on, [&context, command, entity = at.entity] {
        if (context.world().entities.alive(entity)) {
            context.edits.note(context.world(), entity, command);
        }
        context.match.command(command);
    });
}

void draw_row(InspectorContext& context, const Address& at, Rect row) {
    const void* component = at.type->stored(context.world().entities, at.entity);
    if (at.view != nullptr) {
        at.view(context, component, row);
    } else if (at.field == nullptr) {
        draw_heading(context, at, row);
    } else {
        const Palette& colors = context.widgets.colors();
        const std::string_view entry = context.world().rules->names.spell(at.entry);
        context.widgets.label(ui::take_left(row, name_width),
                              fmt::format("{}{}{}", entry, at.entry ? "." : "", at.field->name),
                              at.field->is_setting() ? colors.text : colors.muted);
        draw_editor(context, at, at.field->get(at.type->record(component, at.entry)), row);
    }
}

std::string help_for(const Address& at) {
    if (at.field == nullptr) {
        return std::string{at.type->help};
    }
    return fmt::format("{} {} Takes {}.", at.field->is_setting() ? "Setting." : "Running state.",
                       at.field->help, describe_expected(*at.field));
}

} // namespace

void FieldPanel::draw(InspectorContext& context, Rect box) {
    ui::Widgets& widgets = context.widgets;
    const World& world = context.world();
    if (!world.entities.alive(context.selected)) {
        widgets.heading(ui::take_top(box, 30), "Fields");
        widgets.paragraph(box,
                          context.selected == Entity{}
                              ? "Click something on the field, or in the list."
                              : "That entity is gone.",
                          widgets.colors().muted);
        return;
    }
    widgets.label(ui::take_top(box, 30),
                  fmt::format("{}  #{}", name_of(world, context.selected),
                              world.entities.serial(context.selected)),
                  widgets.colors().text, Align::left, true);
    const std::vector<Address> rows = rows_of(world, context.selected);
    std::string help = "Click a value, type a new one and press Enter. It changes this entity "
                       "alone, until it is saved as a mod.";
    widgets.rows(ui::take_top(box, box.size.y - help_height), first_row_,
                 static_cast<int>(rows.size()), [&](int index, Rect row) {
                     const Address& at = rows[static_cast<std::size_t>(index)];
                     draw_row(context, at, row);
                     help = widgets.is_hovered(row) ? help_for(at) : help;
                 });
    if (!widgets.is_typing()) {
        context.complaint.clear();
    }
    const bool refused = !context.complaint.empty();
    widgets.paragraph(box, refused ? context.complaint : help,
                      refused ? widgets.colors().danger : widgets.colors().muted);
}

} // namespace flakfall::app
