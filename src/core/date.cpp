#include "core/date.hpp"

#include <algorithm>
#include <chrono>

namespace flakfall {
namespace {

using Day = std::chrono::year_month_day;

Day day_of(Date date) {
    return {std::chrono::year{static_cast<int>(date / 10'000 % 10'000)},
            std::chrono::month{static_cast<unsigned>(date / 100 % 100)},
            std::chrono::day{static_cast<unsigned>(date % 100)}};
}

Date date_of(Day day) {
    return static_cast<Date>(int{day.year()}) * 10'000 + Date{unsigned{day.month()}} * 100 +
           unsigned{day.day()};
}

} // namespace

Date date_at(std::int64_t seconds_since_1970) {
    constexpr std::int64_t end_of_9999 = 253'402'300'799;
    const std::chrono::seconds since{std::clamp<std::int64_t>(seconds_since_1970, 0, end_of_9999)};
    return date_of(std::chrono::floor<std::chrono::days>(std::chrono::sys_seconds{since}));
}

Date day_after(Date date) {
    return days_later(date, 1);
}

Date days_later(Date date, int days) {
    return date_of(std::chrono::sys_days{day_of(date)} + std::chrono::days{days});
}

int weekday_of(Date date) {
    const std::chrono::weekday day{std::chrono::sys_days{day_of(date)}};
    return static_cast<int>(day.iso_encoding()) - 1;
}

std::optional<Date> parse_date(std::string_view text) {
    Date date = 0;
    for (const char letter : text) {
        date = letter >= '0' && letter <= '9' ? date * 10 + static_cast<Date>(letter - '0') : date;
    }
    return write_date(date) == text && day_of(date).ok() ? std::optional{date} : std::nullopt;
}

std::string write_date(Date date) {
    constexpr Date beyond = 100'000'000;
    const std::string digits = std::to_string(beyond + date % beyond);
    return digits.substr(1, 4) + '-' + digits.substr(5, 2) + '-' + digits.substr(7);
}

} // namespace flakfall
