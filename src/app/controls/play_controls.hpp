#pragma once

#include "app/controls/stick_aim.hpp"
#include "play/match.hpp"
#include "storage/settings/settings.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// Turns the mouse, the keyboard, the pads and fingers into each player's input.
///
/// A lone player has every device. With two players, player 1 has the mouse and the first set of
/// keys, and player 2 the second set. A single pad is player 2's; of several, the first is player
/// 1's. A finger is the player's in whose half of the field it lands.
class PlayControls {
public:
    PlayControls(const ui::UiContext& ui, const storage::Settings& settings, play::Match& match);

    void handle(const platform::WindowEvent& event);
    void update(double seconds);
    /// Drops the presses that no tick has consumed, and releases the triggers.
    void clear();
    /// Sets the part of the overlay that shows the field, if it is shrunk. While `area` is set, any
    /// mouse button fires the best turret.
    void set_field_area(const std::optional<Rect>& area) { field_area_ = area; }

    Vec2 aim(int player) const;

    /// Uses the special at once where a finger is aiming. With none down, the next to land aims it.
    void press_special_button(int player);
    bool special_awaits_finger(int player) const {
        return special_awaits_finger_.at(static_cast<std::size_t>(player));
    }

private:
    bool does(const ui::Press& press, std::string_view action) const;
    int player_with_pad(int pad) const;
    int player_of(const ui::Press& press) const;
    /// The number of the turret that a press fires, from 1; 0 if it fires no particular turret.
    int turret_for(const ui::Press& press) const;
    Push push_of(int player) const;
    bool is_finger_down(std::size_t player, int id) const;
    void use_special(int player);
    void aim_with_finger(int id, Vec2 pixel);
    void land_finger(const platform::FingerPressed& finger);
    void handle_shot(const ui::Press& press);

    const ui::UiContext& ui_;
    const storage::Settings& settings_;
    play::Match& match_;
    std::array<Vec2, most_players> aims_;
    std::array<StickAim, most_players> sticks_{};
    /// Each player's presses that fired and are still held. A press that took a card or closed a
    /// menu does not hold the trigger.
    std::array<std::set<ui::Press>, most_players> triggers_{};
    std::array<int, most_players> aiming_fingers_{}; ///< The finger that each player put down last.
    std::array<bool, most_players> special_awaits_finger_{};
    bool follows_pointer_; ///< Whether player 1's aim follows the mouse.
    std::optional<Rect> field_area_;
};

} // namespace flakfall::app
