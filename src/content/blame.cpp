#include "content/blame.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {
namespace {

/// Each trial loads all the data again.
constexpr std::size_t most_trials = 20;

void list_removals(const Node& table, std::vector<const Node*>& removals) {
    for (const auto& [key, node] : table.children) {
        if ((node.is_removal() || node.replaces) && node.place.source->layer > 0 &&
            removals.size() < most_trials) {
            removals.push_back(&node);
        }
        list_removals(node, removals);
    }
}

std::string describe_needs(const std::vector<Problem>& caused) {
    constexpr std::size_t most_named = 5;
    std::string text = "Keep it, or also change what needs it.";
    for (const Problem& problem : std::span{caused}.first(std::min(caused.size(), most_named))) {
        text += fmt::format(" At {}, {}.", problem.place.describe(), problem.what);
    }
    return caused.size() > most_named ? text + " There are more." : text;
}

bool is_stock_error(const Problem& problem) {
    return problem.severity == Severity::error && problem.place.source &&
           problem.place.source->layer == 0;
}

} // namespace

void blame_removals(const Node& written, const TrialWithout& try_without, Problems& problems) {
    std::vector<const Node*> removals;
    list_removals(written, removals);
    std::vector<Problem> left = problems.sorted();
    bool has_blamed = false;
    for (const Node* removal : removals) {
        if (std::ranges::none_of(left, is_stock_error)) {
            break;
        }
        std::set<std::string> without;
        for (const Problem& problem : try_without(removal->path).sorted()) {
            without.insert(problem.in_one_line());
        }
        const auto is_its_doing = [&](const Problem& problem) {
            return is_stock_error(problem) && !without.contains(problem.in_one_line());
        };
        std::vector<Problem> caused;
        std::ranges::copy_if(left, std::back_inserter(caused), is_its_doing);
        if (!caused.empty()) {
            Problem cause{removal->place,
                          fmt::format("{} is {} here, but is still needed", excerpt(removal->path),
                                      removal->replaces ? "replaced" : "removed"),
                          describe_needs(caused)};
            std::erase_if(left, is_its_doing);
            left.push_back(std::move(cause));
            has_blamed = true;
        }
    }
    if (has_blamed) {
        problems = {};
        for (Problem& problem : left) {
            problems.add(std::move(problem));
        }
    }
}

} // namespace flakfall
