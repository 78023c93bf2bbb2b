#include "ui/notices.hpp"

#include "content/problem_notice.hpp"
#include "platform/os/console.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

#include <utility>

namespace flakfall::ui {
namespace {

constexpr std::size_t most_notices = 4;
constexpr double seconds_to_notice = 1.5;
constexpr double seconds_a_letter = 0.06;

} // namespace

void Notices::add(std::string text, bool is_problem) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    if (notices_.size() == most_notices) {
        notices_.erase(notices_.begin());
    }
    const double seconds = seconds_to_notice + seconds_a_letter * static_cast<double>(text.size());
    notices_.push_back({std::move(text), is_problem, seconds});
    added_ = true;
}

void Notices::add_problem(std::string text) {
    platform::print_error(fmt::format("flakfall: {}\n", text));
    add(std::move(text), true);
}

void Notices::add_all(std::vector<std::string> problems) {
    for (std::string& problem : problems) {
        add_problem(std::move(problem));
    }
}

void Notices::add_news(std::string text) {
    add(std::move(text), false);
}

void Notices::add_warnings(const Problems& problems, std::string_view folder) {
    for (const Problem& problem : problems.sorted()) {
        if (problem.severity == Severity::warning) {
            add(text::in_english(notice_of(problem, folder)), true);
            notices_.back().is_of_data = true;
        }
    }
}

void Notices::drop_warnings() {
    std::erase_if(notices_, [](const Notice& notice) { return notice.is_of_data; });
}

bool Notices::update(double seconds) {
    for (Notice& notice : notices_) {
        notice.seconds_left -= std::min(seconds, 1.0);
    }
    const bool expired =
        std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; }) > 0;
    return std::exchange(added_, false) || expired;
}

void Notices::draw(DrawList& list, const Palette& colors, TextMeasure& measure) const {
    constexpr TextStyle style{16};
    constexpr float line_height = 22;
    constexpr float widest = 700;
    float bottom = 570;
    for (const Notice& notice : notices_) {
        const std::vector<std::string> lines = view::wrap(notice.text, style, widest, measure);
        const Vec2 size{std::min(measure.width(notice.text, style), widest) + 32,
                        line_height * static_cast<float>(lines.size()) + 14};
        const Rect box{{20, bottom - size.y}, size};
        list.add(Panel{box, colors.panel});
        list.add(
            Panel{{box.corner, {4, size.y}}, notice.is_problem ? colors.warning : colors.accent});
        Vec2 pen = box.corner + Vec2{18, 7 + line_height / 2};
        for (const std::string& line : lines) {
            list.add(Label{line, pen, style, colors.text});
            pen.y += line_height;
        }
        bottom = box.corner.y - 8;
    }
}

} // namespace flakfall::ui
