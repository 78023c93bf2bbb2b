#pragma once

#include "app/controls/play_controls.hpp"
#include "app/screens/play/offer_board.hpp"
#include "play/match.hpp"
#include "storage/settings/settings.hpp"
#include "ui/interface.hpp"

namespace flakfall::app {

/// The widgets over a game: whichever choice is open, and the buttons for pausing and for fingers.
class PlayOverlay {
public:
    PlayOverlay(ui::UiContext& ui, const storage::Settings& settings, play::Match& match,
                ui::Action pause, PlayControls& controls);
    PlayOverlay(const PlayOverlay&) = delete;
    PlayOverlay& operator=(const PlayOverlay&) = delete;

    /// Returns whether the overlay took the event.
    bool handle(const platform::WindowEvent& event);
    /// Call after the game has advanced.
    void update(double seconds);
    void draw(DrawList& overlay) { interface_.draw(overlay); }
    const ui::Boxes& boxes() const { return interface_.boxes(); }

    /// Call when another screen covers the game, so that closing that screen takes no card.
    void cover() { is_choosing_ = false; }

private:
    void notice_choice();
    bool right_click_pauses() const;
    bool handle_bound_control(const platform::WindowEvent& event);
    ui::Widget buttons();
    ui::Widget describe();

    ui::UiContext& ui_;
    const storage::Settings& settings_;
    play::Match& match_;
    ui::Action pause_;
    PlayControls& controls_;
    OfferBoard offers_;
    bool is_choosing_ = false;
    ui::Interface interface_{ui_, [this] { return describe(); }};
};

} // namespace flakfall::app
