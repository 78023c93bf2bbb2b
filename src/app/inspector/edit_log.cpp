#include "app/inspector/edit_log.hpp"

#include "app/inspector/written_value.hpp"
#include "content/value_text.hpp"

#include <fmt/format.h>

namespace flakfall::app {

namespace {

std::string table_in_data(const World& world, Entity entity) {
    const NameBook& names = world.rules->names;
    return entity == world.director ? "mode." + write_key(names.spell(world.setup.mode))
                                    : "prefab." + write_key(names.spell(world.prefab_of(entity)));
}

} // namespace

void EditLog::note(const World& world, Entity entity, const SwitchCommand& turn) {
    if (turn.type->id == type_id<Mode> || turn.type->id == type_id<Transform>) {
        return;
    }
    auto& lines = tables_[table_in_data(world, entity)];
    if (turn.on) {
        lines.erase(std::string{turn.type->name});
    } else {
        lines[std::string{turn.type->name}] = {"false", "false", "false"};
    }
    std::erase_if(tables_, [](const auto& entry) { return entry.second.empty(); });
}

void EditLog::note(const World& world, Entity entity, const EditCommand& edit) {
    if (!edit.field->is_setting()) {
        return;
    }
    const NameBook& names = world.rules->names;
    const std::string table = table_in_data(world, entity);
    std::string key = edit.type->id == type_id<Mode> ? "" : fmt::format("{}.", edit.type->name);
    key += edit.entry ? write_key(names.spell(edit.entry)) + "." : "";
    key += edit.field->name;
    const WrittenValue value = written_value(world, entity, edit);
    const auto text = [&](const Value& one) { return write_value(*edit.field, one, names); };
    tables_[table][key] = {text(value.written), text(edit.value), text(value.in_force)};
    if (value.is_as_it_was) {
        tables_[table].erase(key);
    }
    std::erase_if(tables_, [](const auto& entry) { return entry.second.empty(); });
}

std::string EditLog::as_mod(std::string_view name) const {
    std::string text =
        fmt::format("# Saved from the inspector.\n\n[mod]\nname = {}\n", write_text(name));
    for (const auto& [table, lines] : tables_) {
        text += fmt::format("\n[{}]\n", table);
        for (const auto& [key, line] : lines) {
            if (const std::string part = key.substr(0, key.find('.'));
                part != key && lines.contains(part)) {
                continue; // The key's component is removed.
            }
            text += line.written == line.in_force
                        ? fmt::format("{} = {}\n", key, line.written)
                        : fmt::format("{} = {}    # {} under the overrides that were in force\n",
                                      key, line.written, line.in_force);
        }
    }
    return text;
}

std::vector<std::string> EditLog::caveats(const Node& tree, const std::string& own_mods) const {
    std::vector<std::string> found;
    for (const auto& [table, lines] : tables_) {
        for (const auto& [key, line] : lines) {
            const std::string path = fmt::format("{}.{}", table, key);
            const Node* given = tree.find(split_path(path));
            if (given != nullptr && given->path == path && given->place.source->layer > 0 &&
                !given->place.source->name.starts_with(own_mods)) {
                found.push_back(fmt::format("{} is saved, but {} on the command line wins over it.",
                                            path, given->place.source->name));
            } else if (line.in_force != line.seen) {
                found.push_back(
                    fmt::format("{} is saved as {}. Here that comes to {}, not {}, as the mode, "
                                "difficulty, battery, wave or a card changes it.",
                                path, line.written, line.in_force, line.seen));
            }
        }
    }
    return found;
}

} // namespace flakfall::app
