#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"
#include "app/screens/play/build_panel.hpp"
#include "play/match.hpp"

#include <functional>

namespace flakfall::app {

class PauseScreen final : public PageScreen {
public:
    /// `device` is the device that the game was played with. `save` suspends the game, and returns
    /// whether it could. `give_up` ends the game for good.
    PauseScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, play::Match& match,
                platform::InputDevice device, std::function<bool()> save, ui::Action give_up);

    void handle(const platform::WindowEvent& event) override;
    void reload() override { build_.reload(); }
    bool stops_time() const override { return true; }
    bool stops_music() const override { return true; }

private:
    /// A button that ends the game and calls `then`, once the player has confirmed it.
    ui::Button leaving_button(text::Phrase label, const ui::Action& then);
    void save_and_leave();
    void leave_or_ask(bool is_saved);

    ui::Widget menu(const text::Translator& say);
    ui::Widget panels(const text::Translator& say);
    ui::Widget describe(const text::Translator& /*say*/) override;

    Profile& profile_;
    play::Match& match_;
    platform::InputDevice device_;
    std::function<bool()> save_;
    ui::Action give_up_;
    World world_; ///< A copy, as a reload may replace the match's world.
    BuildPanel build_{ui_, screens_, world_};
    bool is_leaving_ = false; ///< The host has yet to say whether the save is stored.
};

} // namespace flakfall::app
