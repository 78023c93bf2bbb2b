#pragma once

#include "app/play/match.hpp"
#include "app/screens/build_strip.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall {

class PauseScreen final : public MenuScreen {
public:
    /// `save` suspends the game below, and says whether it could. `give_up` ends it for good.
    PauseScreen(AppContext& app, const Match& match, const std::function<bool()>& save,
                const std::function<void()>& give_up);

    void handle(const WindowEvent& event) override;
    bool stops_time() const override { return true; }
    bool stops_music() const override { return true; }

private:
    void draw_body(DrawList& list) override;

    const Match& match_;
    BuildStrip build_;
};

} // namespace flakfall
