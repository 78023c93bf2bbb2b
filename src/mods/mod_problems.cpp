#include "mods/mod_problems.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::mods {
namespace {

bool is_in_mod(const Problem& problem, const Mod& mod) {
    const std::filesystem::path file =
        to_path(problem.place.source ? problem.place.source->name : "");
    return std::mismatch(mod.path.begin(), mod.path.end(), file.begin(), file.end()).first ==
           mod.path.end();
}

} // namespace

std::vector<Problem> problems_in(const Mod& mod, const Problems& problems) {
    std::vector<Problem> own = problems.sorted();
    std::erase_if(own, [&](const Problem& problem) { return !is_in_mod(problem, mod); });
    return own;
}

bool has_errors_in(const Mod& mod, const Problems& problems) {
    return std::ranges::count(problems_in(mod, problems), Severity::error, &Problem::severity) > 0;
}

std::optional<std::string> named_addition(const Mod& other, const std::vector<Problem>& problems,
                                          const Mod& mod, const Content& content) {
    const auto is_named = [&](const std::string& words) {
        return std::ranges::any_of(problems, [&](const Problem& problem) {
            return problem.what.find(words) != std::string::npos;
        });
    };
    for (const auto& [table, definitions] : other.tree.children) {
        for (const auto& [name, definition] : definitions.children) {
            const Words path{table, name};
            const bool is_missed =
                content.tree->find(path) == nullptr &&
                (mod.tree.find(path) != nullptr || is_named(fmt::format("named \"{}\"", name)));
            if (is_missed || is_named(definition.path + " is new")) {
                return definition.path;
            }
        }
    }
    for (const MediaEntry& entry : other.files.media) {
        if (is_named(fmt::format("no {} named \"{}\"", word_for(entry.kind), entry.name))) {
            return fmt::format("{}/{}", folder_of(entry.kind), entry.name);
        }
    }
    return std::nullopt;
}

} // namespace flakfall::mods
