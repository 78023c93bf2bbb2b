#pragma once

#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"
#include "ui/widgets/exhibit.hpp"

#include <map>
#include <set>

namespace flakfall::app {

/// A month of a daily mode's games, with the streak. Any day up to today can be played.
class CalendarScreen final : public PageScreen {
public:
    CalendarScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                   Name mode);

private:
    /// A day's best game, of any table.
    struct DayBest {
        storage::ScoreTable table;
        storage::ScoreEntry entry;
    };

    void play();
    void choose_day(Date day);
    ui::Exhibit day_exhibit(const text::Translator& say) const;
    ui::Widget day_cell(Date day, const text::Translator& say);
    ui::Widget month(const text::Translator& say);
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    NextGame& next_;
    Name mode_;
    Date day_;
    std::set<Date> played_; ///< The days whose game was played on the day itself.
    std::map<Date, DayBest> bests_;
};

} // namespace flakfall::app
