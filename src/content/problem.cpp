#include "content/problem.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace flakfall {
namespace {

constexpr std::size_t widest_quote = 120;
constexpr std::size_t most_described = 200;

/// Up to `count` letters of `text`, starting at the letter `first`. Tabs, control characters and
/// invalid bytes are replaced, so that each letter takes one column.
std::string printable(std::string_view text, std::size_t first, std::size_t count) {
    std::string result;
    for (std::size_t index = 0; !text.empty(); ++index) {
        const char32_t letter = take_letter(text).value_or('?');
        if (index == first + count) {
            return result + "...";
        }
        if (index >= first) {
            append_letter(result, letter == '\t' ? ' ' : letter < ' ' ? '?' : letter);
        }
    }
    return result;
}

std::string quote(const Location& place) {
    const auto column = static_cast<std::size_t>(std::max(place.column, 1) - 1);
    const std::size_t first = column < widest_quote ? 0 : column - widest_quote / 2;
    std::string text = fmt::format("{:>5} | {}\n", place.line,
                                   printable(place.source->line(place.line), first, widest_quote));
    if (place.column > 0) {
        text += fmt::format("{:>5} | {:>{}}\n", "", '^', column - first + 1);
    }
    return text;
}

} // namespace

std::string_view Source::line(int number) const {
    std::string_view rest = text;
    for (int skipped = 1; skipped < number; ++skipped) {
        const std::size_t end = rest.find('\n');
        rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
    }
    return rest.substr(0, rest.find('\n'));
}

std::string Location::describe() const {
    std::string text = source ? source->name : "flakfall";
    for (const int number : {line, column}) {
        text += number > 0 ? fmt::format(":{}", number) : "";
    }
    return text;
}

std::string Problem::describe() const {
    return fmt::format("{}: {}: {}\n{}  {}\n", place.describe(),
                       severity == Severity::error ? "error" : "warning", what,
                       place.line > 0 ? quote(place) : "", fix);
}

std::string Problem::in_one_line() const {
    return fmt::format("{}: {}. {}", place.describe(), what, fix);
}

void Problems::error(Location place, std::string what, std::string fix, Diagnosis diagnosis) {
    add({std::move(place), std::move(what), std::move(fix), Severity::error, std::move(diagnosis)});
}

void Problems::warning(Location place, std::string what, std::string fix, Diagnosis diagnosis) {
    add({std::move(place), std::move(what), std::move(fix), Severity::warning,
         std::move(diagnosis)});
}

void Problems::add_all(const Problems& others) {
    const int before = errors_;
    for (const Problem& problem : others.list_) {
        add(problem);
    }
    only_counted_ += others.only_counted_;
    errors_ = before + others.errors_;
    unreadable_.insert(unreadable_.end(), others.unreadable_.begin(), others.unreadable_.end());
}

void Problems::unreadable(std::shared_ptr<const Source> source) {
    unreadable_.push_back(std::move(source));
}

void Problems::missing(Location place, std::string what, std::string fix, Diagnosis diagnosis) {
    if (!has_unreadable()) {
        error(std::move(place), std::move(what), std::move(fix), std::move(diagnosis));
    }
}

void Problems::unknown_name(Location place, std::string_view table, std::string_view name,
                            const std::function<Words()>& known) {
    const std::string header = fmt::format("[{}.{}]", table, name);
    const auto may_define = [&](const std::shared_ptr<const Source>& source) {
        return !source || source->text.find(header) != std::string::npos;
    };
    if (std::ranges::none_of(unreadable_, may_define)) {
        error(std::move(place), fmt::format("there is no {} named \"{}\"", table, excerpt(name)),
              is_full() ? "" : suggest(name, known()), Diagnosis::unknown(table, name));
    }
}

bool Problems::is_full() const {
    return errors_ >= static_cast<int>(most_described);
}

void Problems::add(Problem problem) {
    if (seen_.insert(problem.place.describe() + problem.what).second) {
        const bool is_error = problem.severity == Severity::error;
        if (is_full()) {
            ++only_counted_;
        } else {
            list_.push_back(std::move(problem));
        }
        errors_ += is_error ? 1 : 0;
    }
}

std::vector<Problem> Problems::sorted() const {
    std::vector<Problem> problems = list_;
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        const Location& place = problem.place;
        return std::tuple{problem.severity,
                          place.source ? std::string_view{place.source->name} : "", place.line};
    });
    return problems;
}

std::string Problems::describe() const {
    const std::vector<Problem> problems = sorted();
    std::string text;
    for (std::size_t index = 0; index < std::min(problems.size(), most_described); ++index) {
        text += problems[index].describe();
    }
    if (const std::size_t all = problems.size() + only_counted_; all > most_described) {
        text += fmt::format("...and {} more.\n", all - most_described);
    }
    return text;
}

std::string excerpt(std::string_view text) {
    return printable(text, 0, widest_quote);
}

} // namespace flakfall
