#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace flakfall {

/// A UTC date as one number, such as 20270131, which is also the seed of that day's daily game.
using Date = std::uint64_t;

Date date_at(std::int64_t seconds_since_1970);
Date day_after(Date date);
/// Adds days to a date. `days` may be negative.
Date days_later(Date date, int days);
/// The day of the week, from 0 for Monday.
int weekday_of(Date date);

/// Parses YYYY-MM-DD. Returns nothing for any other text, or for a day that does not exist.
std::optional<Date> parse_date(std::string_view text);
std::string write_date(Date date);

} // namespace flakfall
