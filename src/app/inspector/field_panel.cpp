#include "app/inspector/field_panel.hpp"

#include "app/inspector/component_views.hpp"
#include "app/inspector/entity_query.hpp"
#include "content/typed_value.hpp"
#include "content/value_text.hpp"
#include "ui/widgets/frames.hpp"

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

ui::Widget editor_for(InspectorContext& context, const Address& at, const Value& value) {
    const Field& field = *at.field;
    const std::string text = write_value(field, value, context.world().rules->names);
    const std::string id =
        fmt::format("{} {} {} {}", at.entity.index, at.type->name, at.entry.id(), field.name);
    const auto button = [&](std::string label, const std::string& result) -> ui::Widget {
        return context
            .button(std::move(label), false, [&context, at, result] { edit(context, at, result); })
            .named(id);
    };
    const auto* scalar = std::get_if<Scalar>(&value);
    const auto* number = scalar != nullptr ? std::get_if<double>(scalar) : nullptr;
    if (field.kind == ValueKind::flag) {
        return button(text, text == "true" ? "false" : "true");
    }
    if (field.kind == ValueKind::choice && number != nullptr) {
        const auto& choices = field.accepts.choices;
        return button(
            text, std::string{choices[(static_cast<std::size_t>(*number) + 1) % choices.size()]});
    }
    const auto accept = [&context, at](const std::string& typed) {
        return edit(context, at, typed);
    };
    ui::Widget editor = ui::row(
        context.fields.field(context.colors(), id, text, context.style, accept).width(1).grow());
    if (number != nullptr) {
        editor.add(button("-", nudged(field, *number, -1)).padding(0, 0).width(context.row_height));
        editor.add(button("+", nudged(field, *number, 1)).padding(0, 0).width(context.row_height));
    } else if (const auto* color = scalar != nullptr ? std::get_if<Color>(scalar) : nullptr) {
        editor.add(ui::row(ui::filler().painted(ui::fill(*color)))
                       .padding(3, 3)
                       .width(2 * context.row_height));
    }
    return editor;
}

ui::Widget component_heading(InspectorContext& context, const Address& at) {
    const bool on = at.type->is_on(context.world().entities, at.entity);
    const SwitchCommand command{context.world().entities.serial(at.entity), at.type, !on};
    const auto turn = [&context, command, entity = at.entity] {
        if (context.world().entities.alive(entity)) {
            context.edits.note(context.world(), entity, command);
        }
        context.match.command(command);
    };
    return ui::row(context.heading(at.type->name).grow(),
                   context.button(on ? "on" : "off", on, turn)
                       .named(std::string{at.type->name})
                       .width(2 * context.row_height))
        .painted([](const ui::Canvas& canvas) {
            canvas.list.add(
                Panel{{canvas.box.corner, {canvas.box.size.x, 1}}, canvas.colors.spent});
        });
}

ui::Widget row_for(InspectorContext& context, const Address& at) {
    const void* component = at.type->stored(context.world().entities, at.entity);
    if (at.field == nullptr) {
        return at.view != nullptr ? at.view(context, component) : component_heading(context, at);
    }
    const std::string_view entry = context.world().rules->names.spell(at.entry);
    return ui::row(
        context
            .label(fmt::format("{}{}{}", entry, at.entry ? "." : "", at.field->name),
                   at.field->is_setting() ? context.colors().text : context.colors().muted)
            .width(name_width),
        editor_for(context, at, at.field->get(at.type->record(component, at.entry)))
            .width(1)
            .grow());
}

std::string help_for(const Address& at) {
    if (at.field == nullptr) {
        return std::string{at.type->help};
    }
    return fmt::format("{} {} Takes {}.", at.field->is_setting() ? "Setting." : "Running state.",
                       at.field->help, describe_expected(*at.field));
}

} // namespace

ui::Widget field_panel(InspectorContext& context, const std::string& help) {
    const World& world = context.world();
    const Palette& colors = context.colors();
    const auto note = [&](const std::string& words, Color color) -> ui::Widget {
        return ui::column(ui::paragraph(words, context.style, color).cut_to(6))
            .padding(6, 2)
            .height(help_height)
            .fits_text();
    };
    if (!world.entities.alive(context.selected)) {
        return ui::column(context.heading("Fields").height(30),
                          note(context.selected == Entity{}
                                   ? "Click something on the field, or in the list."
                                   : "That entity is gone.",
                               colors.muted));
    }
    ui::Widget rows = ui::column();
    for (const Address& at : rows_of(world, context.selected)) {
        rows.add(row_for(context, at).height(context.row_height).with_help(help_for(at)));
    }
    if (!context.fields.is_typing()) {
        context.complaint.clear();
    }
    ui::Widget title = context.label(fmt::format("{}  #{}", name_of(world, context.selected),
                                                 world.entities.serial(context.selected)),
                                     colors.text);
    title.text->style.bold = true;
    return ui::column(title.height(30), context.scrolling(std::move(rows), "fields"),
                      !context.complaint.empty() ? note(context.complaint, colors.danger)
                      : !help.empty()
                          ? note(help, colors.muted)
                          : note("Click a value, type a new one and press Enter. It changes this "
                                 "entity alone, until it is saved as a mod.",
                                 colors.muted));
}

} // namespace flakfall::app
