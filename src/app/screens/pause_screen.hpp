#pragma once

#include "app/play/match.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall {

class PauseScreen final : public MenuScreen {
public:
    /// `give_up` ends the game below for good. Leaving without it suspends the game.
    PauseScreen(AppContext& app, const Match& match, const std::function<void()>& give_up);

    void handle(const WindowEvent& event) override;
    bool stops_time() const override { return true; }
    bool stops_music() const override { return true; }

private:
    void draw_body(DrawList& list) override;

    const Match& match_;
};

} // namespace flakfall
