#pragma once

#include "app/app_context.hpp"
#include "app/controls/stick_aim.hpp"
#include "play/match.hpp"

namespace flakfall::app {

/// Turns the mouse, the keyboard and the pads into each player's input.
///
/// Alone, a player has them all. Side by side, the first has the mouse and the first keys, and the
/// second has the second keys. A single pad is the second player's; of several, the first is the
/// first's.
class PlayControls {
public:
    PlayControls(AppContext& app, play::Match& match);

    void handle(const platform::WindowEvent& event);
    void update(double seconds);
    /// Forgets the presses that no tick has taken.
    void clear();
    /// While the field is drawn in a part of the overlay, any mouse button fires the best turret.
    void set_field_area(const std::optional<Rect>& area) { field_area_ = area; }

    Vec2 aim(int player) const;
    /// The pick that the fire button would make; 0 for none.
    std::uint8_t lit_offer() const;

private:
    bool does(const ui::Press& press, std::string_view action) const;
    int player_with_pad(int pad) const;
    int player_of(const ui::Press& press) const;
    /// From 1, or 0 if the press fires no particular turret.
    int turret_for(const ui::Press& press) const;
    Push push_of(int player) const;
    void handle_shot(const ui::Press& press);
    void handle_choice(const platform::WindowEvent& event);

    AppContext& app_;
    play::Match& match_;
    std::array<Vec2, most_players> aims_;
    std::array<StickAim, most_players> sticks_{};
    /// The press that last fired, for as long as it is down. One that took a card or closed a menu
    /// holds no trigger.
    std::array<std::optional<ui::Press>, most_players> triggers_{};
    bool follows_pointer_;             ///< Whether the first player's aim is the mouse's.
    std::optional<std::uint8_t> card_; ///< Chosen without the mouse.
    std::optional<Rect> field_area_;
};

} // namespace flakfall::app
