#include "career/daily_streak.hpp"

#include <algorithm>

namespace flakfall::career {

/// The score tables supply the days from saves that are older than the career record.
std::set<Date> days_played(const storage::Records& records) {
    std::set<Date> days;
    const auto add = [&](const std::string& text) {
        if (const std::optional<Date> date = parse_date(text)) {
            days.insert(*date);
        }
    };
    std::ranges::for_each(records.career.record().days, add);
    for (const auto& [table, entries] : records.scores.tables()) {
        if (std::ranges::count(entries, table.date, &storage::ScoreEntry::date) > 0) {
            add(table.date);
        }
    }
    return days;
}

int current_streak(const std::set<Date>& days, Date today) {
    int length = days.contains(today) ? 1 : 0;
    for (Date day = days_later(today, -1); days.contains(day); day = days_later(day, -1)) {
        ++length;
    }
    return length;
}

int longest_streak(const std::set<Date>& days) {
    int longest = 0;
    int length = 0;
    for (const Date day : days) {
        length = days.contains(days_later(day, -1)) ? length + 1 : 1;
        longest = std::max(longest, length);
    }
    return longest;
}

} // namespace flakfall::career
