#pragma once

#include "core/date.hpp"
#include "storage/records.hpp"

namespace flakfall {

/// The days whose daily game was played on the day itself.
std::set<Date> days_played(const Records& records);

/// A streak lasts through today, which may yet be played.
int current_streak(const std::set<Date>& days, Date today);
int longest_streak(const std::set<Date>& days);

} // namespace flakfall
