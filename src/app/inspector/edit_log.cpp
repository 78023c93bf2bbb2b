#include "app/inspector/edit_log.hpp"

#include "content/value_text.hpp"
#include "sim/actions/refresh.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

bool is_as_written(const World& world, Entity entity, const EditCommand& edit) {
    const ModeRules* mode = mode_rules(world);
    const Blueprint* written = entity == world.director && mode != nullptr
                                   ? &mode->director
                                   : find_named(world.rules->prefabs, world.prefab_of(entity));
    const Part* part = written != nullptr ? written->find(*edit.type) : nullptr;
    const void* record = part != nullptr ? edit.type->record(part->data(), edit.entry) : nullptr;
    return record != nullptr &&
           write_value(*edit.field, edit.field->get(record), world.rules->names) ==
               write_value(*edit.field, edit.value, world.rules->names);
}

} // namespace

void EditLog::note(const World& world, Entity entity, const EditCommand& edit) {
    if (!edit.field->is_setting()) {
        return;
    }
    const NameBook& names = world.rules->names;
    const std::string table = entity == world.director
                                  ? "mode." + write_key(names.spell(world.setup.mode))
                                  : "prefab." + write_key(names.spell(world.prefab_of(entity)));
    std::string key = edit.type->id == type_id<Mode> ? "" : fmt::format("{}.", edit.type->name);
    key += edit.entry ? write_key(names.spell(edit.entry)) + "." : "";
    key += edit.field->name;
    tables_[table][key] = write_value(*edit.field, edit.value, names);
    if (is_as_written(world, entity, edit)) {
        tables_[table].erase(key);
    }
    std::erase_if(tables_, [](const auto& entry) { return entry.second.empty(); });
}

std::string EditLog::as_mod() const {
    std::string text = "# Saved from the inspector.\n";
    for (const auto& [table, lines] : tables_) {
        text += fmt::format("\n[{}]\n", table);
        for (const auto& [key, value] : lines) {
            text += fmt::format("{} = {}\n", key, value);
        }
    }
    return text;
}

} // namespace flakfall
