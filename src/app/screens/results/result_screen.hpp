#pragma once

#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/menu_screen.hpp"
#include "app/screens/results/game_result.hpp"

namespace flakfall::app {

/// The base of the screens that show how a game ended, after a prelude over the field. The menu
/// opens once the player stops firing, so that no late click hits it. R plays again at once.
class ResultScreen : public MenuScreen {
public:
    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    bool is_static() const override;

protected:
    ResultScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                 const World& world, GameNotes notes, GameResult result);

    /// Draws over the field and under the result, from the prelude until the screen closes.
    virtual void draw_scene(Frame& /*frame*/) {}

    void go_back() override;
    ui::MenuItem again_item(std::string label);
    /// The footer's buttons: the news if there is any, `own`, the replay, and `back`.
    std::vector<ui::MenuItem> footer_with(std::vector<ui::MenuItem> own, std::string back);
    /// Draws the career news as a row of plaques, with a count of any that do not fit.
    void draw_news(DrawList& list, Rect row) const;
    /// Draws a large heading, such as "VICTORY", over a glow.
    void draw_verdict(DrawList& list, const std::string& text, float y, float size,
                      Color color) const;
    float age() const { return static_cast<float>(age_); }

    Profile& profile_;
    NextGame& next_;
    World world_; ///< A copy of the world as the game ended.
    GameNotes notes_;
    Placing placing_;
    CareerNews news_;
    float prelude_seconds_ = 1.3F;

private:
    bool is_menu_due() const;
    bool is_menu_open() const { return is_menu_due() && age_ >= firing_stops_at_; }
    bool celebrates() const { return world_.outcome == Outcome::won; }
    /// Whether an event is a fresh press of a key that does nothing in a game.
    bool is_idle_key(const platform::WindowEvent& event) const;

    void draw_rival_verdict(DrawList& list) const;

    double age_ = 0;
    double firing_stops_at_ = 0;
};

} // namespace flakfall::app
