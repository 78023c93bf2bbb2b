#include "content/mod_identity.hpp"

#include "core/utf8.hpp"

#include <optional>
#include <vector>

namespace flakfall {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_digit_at(std::string_view text, std::size_t place) {
    return place < text.size() && digits.find(text[place]) != std::string_view::npos;
}

/// Strips the number that a browser adds to a repeated download: `keep(1)` in Firefox, `keep (1)`
/// in others.
std::string_view without_copy_number(std::string_view name) {
    const std::size_t open = name.rfind('(');
    if (open == std::string_view::npos || !is_digit_at(name, open + 1) || !name.ends_with(')') ||
        name.find_first_not_of(digits, open + 1) != name.size() - 1) {
        return name;
    }
    const std::string_view rest = name.substr(0, open);
    return rest.substr(0, rest.find_last_not_of(' ') + 1);
}

std::string_view without_branch(std::string_view name) {
    for (const std::string_view branch : {"-main", "-master"}) {
        if (lower_case(name).ends_with(branch)) {
            return name.substr(0, name.size() - branch.size());
        }
    }
    return name;
}

struct VersionRank {
    std::vector<double> numbers; ///< The version's numbers, without trailing zeros.
    bool is_final = true;
};

std::optional<VersionRank> rank_of_version(std::string_view text) {
    std::size_t at = text.find_first_of(digits);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    VersionRank rank;
    for (; is_digit_at(text, at); ++at) {
        double& number = rank.numbers.emplace_back(0);
        for (; is_digit_at(text, at); ++at) {
            number = number * 10 + (text[at] - '0');
        }
        if (text.find_first_of(".,-_", at) != at) {
            break;
        }
    }
    while (!rank.numbers.empty() && rank.numbers.back() == 0) {
        rank.numbers.pop_back();
    }
    const std::string rest = lower_case(text.substr(at));
    for (const std::string_view stage : {"alpha", "beta", "dev", "pre", "rc"}) {
        rank.is_final = rank.is_final && rest.find(stage) == std::string::npos;
    }
    return rank;
}

} // namespace

std::string without_mod_ending(std::string_view file_name) {
    for (const std::string_view ending : {".zip", ".toml"}) {
        if (lower_case(file_name).ends_with(ending)) {
            file_name.remove_suffix(ending.size());
        }
    }
    return std::string{file_name};
}

std::string mod_name_from_file(std::string_view file_name) {
    const std::string whole = without_mod_ending(file_name);
    std::string_view name = whole;
    for (std::string_view before; name != before;) {
        before = name;
        name = without_copy_number(name);
    }
    name = without_branch(name);
    return name.empty() ? whole : std::string{name};
}

std::partial_ordering compare_versions(std::string_view one, std::string_view other) {
    const std::optional<VersionRank> first = rank_of_version(one);
    const std::optional<VersionRank> second = rank_of_version(other);
    if (!first || !second) {
        return std::partial_ordering::unordered;
    }
    if (first->numbers != second->numbers) {
        return first->numbers < second->numbers ? std::partial_ordering::less
                                                : std::partial_ordering::greater;
    }
    return first->is_final <=> second->is_final;
}

} // namespace flakfall
