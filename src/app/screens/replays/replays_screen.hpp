#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

#include <string>
#include <vector>

namespace flakfall::app {

/// The suspended runs, to continue, and the kept replays, to watch.
class ReplaysScreen final : public PageScreen {
public:
    ReplaysScreen(ui::UiContext& ui, Navigator& screens, Profile& profile);

private:
    struct Game {
        std::string id;
        GameNotes notes;
        bool is_suspended = false;
    };

    ui::Widget game_row(const Game& game, const text::Translator& say);
    ui::Widget describe(const text::Translator& say) override;

    std::vector<Game> games_;
};

} // namespace flakfall::app
