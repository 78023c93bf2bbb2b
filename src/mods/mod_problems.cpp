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
    const auto is_found = [&](const Diagnosis& diagnosis) {
        return std::ranges::count(problems, diagnosis, &Problem::diagnosis) > 0;
    };
    const auto is_unknown = [&](std::string_view name) {
        return std::ranges::any_of(problems, [&](const Problem& problem) {
            return problem.diagnosis.kind == Diagnosis::Kind::unknown_name &&
                   problem.diagnosis.subject == name;
        });
    };
    for (const auto& [table, definitions] : other.tree.children) {
        for (const auto& [name, definition] : definitions.children) {
            const Words path{table, name};
            const bool is_missed = content.tree->find(path) == nullptr &&
                                   (mod.tree.find(path) != nullptr || is_unknown(name));
            if (is_missed || is_found(Diagnosis::unused(table, name))) {
                return definition.path;
            }
        }
    }
    for (const MediaEntry& entry : other.files.media) {
        if (is_found(Diagnosis::unknown(word_for(entry.kind), entry.name))) {
            return fmt::format("{}/{}", folder_of(entry.kind), entry.name);
        }
    }
    return std::nullopt;
}

} // namespace flakfall::mods
