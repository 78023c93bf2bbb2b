#include "ui/notices.hpp"

#include "content/problem_notice.hpp"
#include "platform/os/console.hpp"
#include "text/translator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <utility>

namespace flakfall::ui {
namespace {

constexpr std::size_t most_notices = 4;
constexpr double seconds_to_notice = 1.5;
constexpr double seconds_a_letter = 0.06;
constexpr double most_seconds_shown = 15;

} // namespace

void Notices::add(text::Message message, bool is_problem) {
    const std::string words = text::in_english(message);
    std::erase_if(notices_,
                  [&](const Notice& notice) { return text::in_english(notice.message) == words; });
    notices_.resize(std::min(notices_.size(), most_notices - 1));
    const double seconds = seconds_to_notice + seconds_a_letter * static_cast<double>(words.size());
    notices_.insert(notices_.begin(), {++added_, std::move(message), is_problem, false,
                                       std::min(seconds, most_seconds_shown)});
    has_changed_ = true;
}

void Notices::add_problem(text::Message message) {
    platform::print_error(fmt::format("flakfall: {}\n", text::in_english(message)));
    add(std::move(message), true);
}

void Notices::add_all(std::vector<text::Message> problems) {
    for (text::Message& problem : problems) {
        add_problem(std::move(problem));
    }
}

void Notices::add_news(text::Message message) {
    add(std::move(message), false);
}

void Notices::add_warnings(const Problems& problems, std::string_view folder) {
    for (const Problem& problem : problems.sorted()) {
        if (problem.severity == Severity::warning) {
            add(notice_of(problem, folder), true);
            notices_.front().is_of_data = true;
        }
    }
}

void Notices::drop_warnings() {
    std::erase_if(notices_, [](const Notice& notice) { return notice.is_of_data; });
}

void Notices::dismiss(int number) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.number == number; });
}

bool Notices::update(double seconds, std::size_t shown) {
    for (Notice& notice : std::span{notices_}.first(std::min(shown, notices_.size()))) {
        notice.seconds_left -= std::min(seconds, 1.0);
    }
    const bool has_expired =
        std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; }) > 0;
    return std::exchange(has_changed_, false) || has_expired;
}

} // namespace flakfall::ui
