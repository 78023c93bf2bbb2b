#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace flakfall {

/// A UTC date as one number, 20270131. It is also that day's seed.
using Date = std::uint64_t;

Date date_at(std::int64_t seconds_since_1970);
Date day_after(Date date);
/// With fewer than 0 days, it is earlier.
Date days_later(Date date, int days);
/// From 0 for Monday.
int weekday_of(Date date);

/// From YYYY-MM-DD. Nothing for any other text, or a day that the calendar lacks.
std::optional<Date> parse_date(std::string_view text);
std::string write_date(Date date);

} // namespace flakfall
