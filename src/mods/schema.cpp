#include "mods/schema.hpp"

#include "content/data_tables.hpp"
#include "content/read/blueprints.hpp"
#include "content/value_text.hpp"
#include "core/utf8.hpp"
#include "replay/game_report.hpp"
#include "sim/components/controllers.hpp"
#include "sim/components/mode.hpp"
#include "sim/controllers/controller.hpp"
#include "text/plural.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace flakfall::mods {
namespace {

using nlohmann::json;

json reference_to(std::string_view definition) {
    return {{"$ref", fmt::format("#/definitions/{}", definition)}};
}

/// Any table may be `false`, may say `replace`, and may have a dotted key in quotes.
json& as_table(json& schema) {
    if (!schema.contains("type")) {
        schema["type"] = {"object", "boolean"};
        schema["additionalProperties"] = false;
        schema["properties"]["replace"] = reference_to("replace");
        schema["patternProperties"]["\\."] = json::object();
    }
    return schema;
}

/// The schema of `key` in `table`, created if missing. A key in capitals is a placeholder.
json& under(json& table, std::string_view key) {
    as_table(table);
    if (key == "NUMBER") {
        return table["patternProperties"]["^[0-9]+$"];
    }
    if (key != upper_case(key)) {
        return table["properties"][std::string{key}];
    }
    json& any = table["additionalProperties"];
    return any = any.is_object() ? std::move(any) : json::object();
}

json& at_path(json& table, std::string_view path) {
    json* schema = &table;
    for (const std::string_view key : split_path(path)) {
        schema = &under(*schema, key);
    }
    return *schema;
}

json schema_of_one(const Field& field) {
    json number{{"type", "number"},
                {"minimum", number_to_json(field.accepts.least)},
                {"maximum", number_to_json(field.accepts.most)}};
    switch (field.kind) {
    case ValueKind::flag: return {{"type", "boolean"}};
    case ValueKind::whole: number["multipleOf"] = 1; return number;
    case ValueKind::number: return number;
    case ValueKind::vector:
        return {{"type", "array"}, {"items", number}, {"minItems", 2}, {"maxItems", 2}};
    case ValueKind::color: return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{2}){3,4}$"}};
    case ValueKind::choice: return {{"enum", field.accepts.choices}};
    case ValueKind::name:
    case ValueKind::text: return {{"type", "string"}, {"maxLength", longest_text}};
    case ValueKind::weights: break;
    }
    number["type"] = {"number", "boolean"};
    return {{"type", {"object", "boolean"}}, {"additionalProperties", number}};
}

void add_fields(json& table, const Fields& fields, const void* defaults) {
    as_table(table);
    for (const Field& field : fields) {
        if (!field.is_key()) {
            continue;
        }
        json& schema = at_path(table, field.name);
        schema = field.is_list() ? json{{"type", "array"},
                                        {"items", schema_of_one(field)},
                                        {"maxItems", field.most_items}}
                                 : schema_of_one(field);
        schema["description"] = fmt::format(
            "{} Takes {}.{}", field.help, describe_expected(field),
            field.accepts.required
                ? ""
                : fmt::format(" Default: {}.", write_value(field, field.get(defaults), {})));
    }
}

void add_component(json& table, const ComponentType& type) {
    as_table(table)["description"] = type.help;
    Part part = Part::defaults_of(type);
    if (type.id == type_id<Controllers>) {
        for (const Controller& controller : controllers()) {
            json& entry = under(table, controller.key);
            add_fields(entry, type.fields, type.entries->ensure(part.data(), Name{"any"}));
            entry["description"] = controller.help;
        }
    } else if (type.entries) {
        add_fields(under(table, "NAME"), type.fields,
                   type.entries->ensure(part.data(), Name{"any"}));
    } else {
        add_fields(table, type.fields, part.data());
    }
}

void allow_overrides(json& table) {
    under(table, "set") = reference_to("set");
    under(table, "percent") = reference_to("percent");
}

json schema_of_phrases() {
    json translation{{"type", {"string", "object", "boolean"}}, {"additionalProperties", false}};
    for (const std::string_view form : text::plural_names) {
        translation["properties"][std::string{form}] = {{"type", {"string", "boolean"}}};
    }
    return {{"type", {"object", "boolean"}},
            {"additionalProperties", translation},
            {"description", "Each phrase's translation, with the English as its key. A phrase with "
                            "{count} takes a table of plural forms."}};
}

json shared_definitions() {
    const auto lines = [](const char* help) {
        return json{{"type", {"object", "boolean"}}, {"description", help}};
    };
    return {
        {"set", lines("Sets keys while this table is in force, as in "
                      "set.\"prefab.city.health.max\" = 150. A list gives one for each level.")},
        {"percent", lines("Scales keys by a percentage while this table is in force, as in "
                          "percent.\"prefab.missile.gravity.speed\" = 120.")},
        {"extends",
         {{"type", "string"},
          {"description", "The name of another table of the same kind. This table inherits every "
                          "key that it does not give."}}},
        {"replace",
         {{"type", "boolean"},
          {"description",
           "If true, this table inherits nothing from earlier layers or through extends."}}}};
}

} // namespace

std::string data_schema() {
    json root;
    for (const auto& [path, scope] :
         {std::pair{"prefab.NAME", Scope::prefab}, {"mode.NAME", Scope::mode}}) {
        for (const std::string_view name : component_names(scope)) {
            add_component(under(at_path(root, path), name), *find_component_type(name));
        }
    }
    add_component(at_path(root, "mode.NAME"), component_type<Mode>());
    for (const DataTable& table : data_tables()) {
        for (const std::string& path : table.paths) {
            add_fields(at_path(root, path), *table.fields, table.defaults.get());
            if (table.has_overrides) {
                allow_overrides(at_path(root, path));
            }
        }
    }
    allow_overrides(at_path(root, "mode.NAME"));
    allow_overrides(at_path(root, "mode.NAME.waves.for_two"));
    for (const char* path : {"upgrade.NAME.shows.LABEL", "upgrade.NAME.costs.LABEL"}) {
        at_path(root,
                path) = {{"type", {"string", "boolean"}},
                         {"description", "The path of one of the card's set or percent lines."}};
    }
    for (json& table : root["properties"]) {
        if (table.contains("additionalProperties") && table["additionalProperties"].is_object()) {
            under(table["additionalProperties"], "extends") = reference_to("extends");
        }
    }
    at_path(root, "language.CODE")["properties"].erase("extends");
    at_path(root, "language.CODE.phrases") = schema_of_phrases();
    root["properties"].erase("replace");
    under(root, "format") = {{"enum", {1}}, {"description", "The format of this file."}};
    root.update({{"$schema", "http://json-schema.org/draft-07/schema#"},
                 {"title", "Flakfall data"},
                 {"type", "object"},
                 {"definitions", shared_definitions()}});
    return root.dump() + '\n';
}

} // namespace flakfall::mods
