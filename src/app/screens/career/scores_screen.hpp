#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

namespace flakfall::app {

/// The top ten of one table at a time. Each entry opens its replay.
class ScoresScreen final : public PageScreen {
public:
    /// Opens at `table`, even if empty. Other dates' tables are left out: the calendar leads to
    /// them.
    ScoresScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                 const storage::ScoreTable& table);

private:
    void ask_to_remove_guests(const storage::ScoreTable& table);
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    storage::Scores::Tables tables_;
    std::size_t shown_ = 0;
};

} // namespace flakfall::app
