#pragma once

#include "app/navigator.hpp"
#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "ui/exhibit.hpp"
#include "ui/footer.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// A month of a daily mode's games, with the streak. Any day up to today can be played.
class CalendarScreen final : public Screen {
public:
    CalendarScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                   Name mode);

    void handle(const platform::WindowEvent& event) override;
    void draw(Frame& frame, bool on_top) override;
    bool is_static() const override { return true; }

private:
    /// A day's best game, of any table.
    struct DayBest {
        storage::ScoreTable table;
        storage::ScoreEntry entry;
    };

    play::GameChoice choice_for(Date day) const;
    std::vector<ui::Shortcut> shortcuts();
    void choose_day(Date day);
    ui::Exhibit day_exhibit() const;
    void draw_month_heading(DrawList& list) const;
    void draw_day(DrawList& list, Date day) const;

    ui::UiContext& ui_;
    Navigator& screens_;
    Profile& profile_;
    NextGame& next_;
    Name mode_;
    Date day_;
    std::set<Date> played_; ///< The days whose game was played on the day itself.
    std::map<Date, DayBest> bests_;
};

} // namespace flakfall::app
