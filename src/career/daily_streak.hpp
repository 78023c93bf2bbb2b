#pragma once

#include "core/date.hpp"
#include "storage/records.hpp"

namespace flakfall::career {

/// The days whose daily game was played on the day itself.
std::set<Date> days_played(const storage::Records& records);

/// The number of consecutive days played up to today. A streak is not broken by today being
/// unplayed.
int current_streak(const std::set<Date>& days, Date today);
int longest_streak(const std::set<Date>& days);

} // namespace flakfall::career
