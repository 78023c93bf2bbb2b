#include "cli/commands.hpp"
#include "cli/loading.hpp"
#include "platform/os/console.hpp"
#include "replay/game_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace flakfall::cli {
namespace {

using Json = nlohmann::ordered_json;

/// A value with the file and line that set it. Both are null for a default.
Json with_origin(Json value, const Location& place) {
    return {{"value", std::move(value)},
            {"file", place.source ? Json(place.source->name) : Json{}},
            {"line", place.source ? Json(place.line) : Json{}}};
}

Json to_json(const Node& node, bool origin) {
    Json value = node.is_table() ? Json::object() : Json::array();
    for (const auto& [key, child] : node.children) {
        value[key] = to_json(child, origin);
    }
    for (const Node& item : node.items) {
        value.push_back(to_json(item, false));
    }
    if (node.kind == Node::Kind::flag) {
        value = node.flag;
    } else if (node.kind == Node::Kind::number) {
        value = number_to_json(node.number);
    } else if (node.kind == Node::Kind::text) {
        value = node.text;
    }
    return origin && node.children.empty() ? with_origin(std::move(value), node.place) : value;
}

/// The default of the component setting at `path`, for a key that no file sets.
std::optional<Json> default_at(const Rules& rules, const Words& path) {
    const bool on_mode = path.front() == "mode";
    if (path.size() < 3 || path.size() > 6 || (!on_mode && path.front() != "prefab")) {
        return std::nullopt;
    }
    const ModeRules* mode = find_named(rules.modes, Name{path[1]});
    const Blueprint* blueprint = !on_mode          ? find_named(rules.prefabs, Name{path[1]})
                                 : mode != nullptr ? &mode->director
                                                   : nullptr;
    const ComponentType* type =
        path.size() == 3 ? &component_type<Mode>() : find_component_type(path[2]);
    const Part* part = blueprint != nullptr && type != nullptr ? blueprint->find(*type) : nullptr;
    if (part == nullptr || type->entries.has_value() != (path.size() >= 5)) {
        return std::nullopt;
    }
    const Field* field =
        find_field(type->fields, path.size() == 6 ? fmt::format("{}.{}", path[4], path[5])
                                                  : std::string{path.back()});
    const void* record = type->record(part->data(), Name{type->entries ? path[3] : ""});
    if (field == nullptr || record == nullptr || !field->is_setting() || !field->is_key()) {
        return std::nullopt;
    }
    return value_to_json(*field, field->get(record), rules.names);
}

[[noreturn]] void refuse_key(const Node& tree, const Words& path) {
    const Node* table = &tree;
    auto key = path.begin();
    for (; table->find(*key) != nullptr; ++key) {
        table = table->find(*key);
    }
    throw UsageError(fmt::format("there is no key {}. {}", fmt::join(path.begin(), key + 1, "."),
                                 table->children.empty() ? "The key before it holds no others."
                                                         : suggest(*key, table->keys())));
}

} // namespace

int run_config(const Options& options) {
    Problems problems;
    const std::shared_ptr<const Content> content = load_headless(options.data, problems);
    if (!content) {
        return exit_bad_content;
    }
    std::string key = options.config.key;
    std::erase_if(key, [](char letter) { return letter == '"' || letter == '\''; });
    const Words path = key.empty() ? Words{} : split_path(key);
    Json result;
    if (const Node* node = content->tree->find(path)) {
        result = to_json(*node, options.config.origin);
    } else if (const std::optional<Json> value = default_at(*content->rules, path)) {
        result = options.config.origin ? with_origin(*value, {}) : *value;
    } else {
        refuse_key(*content->tree, path);
    }
    platform::print_output(
        fmt::format("{}\n", result.dump(2, ' ', false, Json::error_handler_t::replace)));
    return exit_success;
}

} // namespace flakfall::cli
