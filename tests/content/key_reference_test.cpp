#include "content/data_tables.hpp"
#include "content/value_text.hpp"
#include "sim/controllers/controller.hpp"
#include "support/loading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <fstream>

using namespace flakfall;

namespace {

std::string table_of(const Fields& fields, const void* defaults) {
    std::string text =
        fields.empty() ? "" : "\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n";
    for (const Field& field : fields) {
        if (field.is_key()) {
            text += fmt::format("| `{}` | {} | {} | {} |\n", field.name, describe_expected(field),
                                field.accepts.required
                                    ? "required"
                                    : "`" + write_value(field, field.get(defaults), {}) + "`",
                                field.help);
        }
    }
    Words state;
    for (const Field& field : fields) {
        if (field.role == Role::state) {
            state.push_back(field.name);
        }
    }
    return state.empty()
               ? text
               : fmt::format("{}\nKept by the game: `{}`.\n", text, fmt::join(state, "`, `"));
}

std::string components_of(Scope scope) {
    std::string text;
    for (const ComponentType& type : component_types()) {
        if (type.scope != scope && (type.scope != Scope::both || scope != Scope::prefab)) {
            continue;
        }
        Part part = Part::defaults_of(type);
        const void* defaults =
            type.entries ? type.entries->ensure(part.data(), Name{"any"}) : part.data();
        text += fmt::format(
            "\n### {}{}\n\n{}{}\n{}", type.name, type.entries ? ".NAME" : "", type.help,
            type.needs.empty() ? "" : fmt::format(" Needs `{}`.", fmt::join(type.needs, "` and `")),
            table_of(type.fields, defaults));
    }
    return text;
}

std::string reference() {
    std::string text =
        "# Key reference\n\nMade from the field lists in the source. To bring it up to date:\n"
        "`FLAKFALL_UPDATE_DOCS=1 scripts/test -R logic`.\n";
    text += "\n## Components of `[prefab.NAME]`\n" + components_of(Scope::prefab);
    text += "\n## Components of `[mode.NAME]`\n" + components_of(Scope::mode);
    text += "\n## Controllers\n\n| Controller | Needs | Abilities | Does |\n|---|---|---|---|\n";
    for (const Controller& controller : controllers()) {
        Words needs;
        std::ranges::transform(controller.needs, std::back_inserter(needs), &ComponentType::name);
        text += fmt::format("| `{}` | {} | {} | {} |\n", controller.key, fmt::join(needs, ", "),
                            fmt::join(controller.abilities, ", "), controller.help);
    }
    std::string_view chapter;
    for (const DataTable& table : data_tables()) {
        if (std::exchange(chapter, table.chapter) != table.chapter) {
            text += fmt::format("\n## {}\n", chapter);
        }
        text += fmt::format("\n### {}\n{}{}", fmt::join(table.paths, ", "),
                            table.has_overrides ? "\nIt also takes `set` and `percent`.\n" : "",
                            table_of(*table.fields, table.defaults.get()));
    }
    return text;
}

} // namespace

TEST_CASE("the key reference in docs/ is current") {
    const std::filesystem::path page = project_root / "docs/keys.md";
    if (std::getenv("FLAKFALL_UPDATE_DOCS") != nullptr) {
        std::ofstream{page, std::ios::binary} << reference();
    }
    const bool current = read_whole(page) == reference();
    CHECK_MESSAGE(current, "run FLAKFALL_UPDATE_DOCS=1 scripts/test -R logic");
}
