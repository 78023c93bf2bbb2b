#pragma once

#include "app/profile.hpp"
#include "app/screens/menu_screen.hpp"
#include "app/screens/play/build_panel.hpp"
#include "play/match.hpp"

namespace flakfall::app {

class PauseScreen final : public MenuScreen {
public:
    /// `device` is the device that the game was played with. `save` suspends the game, and returns
    /// whether it could. `give_up` ends the game for good.
    PauseScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, play::Match& match,
                platform::InputDevice device, const std::function<bool()>& save,
                const std::function<void()>& give_up);

    void handle(const platform::WindowEvent& event) override;
    bool stops_time() const override { return true; }
    bool stops_music() const override { return true; }

private:
    /// An item that ends the game by calling `leave`, once the player has confirmed it.
    ui::MenuItem leaving_item(const std::string& label, const std::function<void()>& leave);
    void save_and_leave(const std::function<bool()>& save);
    void leave_or_ask(bool is_saved);
    void draw_background(DrawList& list) override;
    void draw_body(DrawList& list) override;

    Profile& profile_;
    const play::Match& match_;
    platform::InputDevice device_;
    BuildPanel build_;
    bool is_leaving_ = false; ///< The host has yet to say whether the save is stored.
};

} // namespace flakfall::app
