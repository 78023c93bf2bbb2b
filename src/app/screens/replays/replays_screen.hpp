#pragma once

#include "app/profile.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// The suspended runs, to continue, and the kept replays, to watch.
class ReplaysScreen final : public MenuScreen {
public:
    ReplaysScreen(ui::UiContext& ui, Navigator& screens, Profile& profile);

private:
    void draw_body(DrawList& list) override;

    Profile& profile_;
    bool has_games_ = false;
};

/// A game's label, such as "Siege · Flak · Wave 7", or its mission's title.
std::string describe_game(const GameNotes& notes, const Rules& rules);

} // namespace flakfall::app
