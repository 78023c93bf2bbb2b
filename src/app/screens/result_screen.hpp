#pragma once

#include "app/screens/game_result.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall {

/// How a game ended, over its last explosions. Its menu opens once the player has stopped firing,
/// so that no late shot lands on it. R plays again without that wait.
class ResultScreen : public MenuScreen {
public:
    void handle(const WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;

protected:
    ResultScreen(AppContext& app, const World& world, GameNotes notes, GameResult result,
                 MenuLayout layout);

    void go_back() override;
    MenuItem again_item(std::string label);
    /// The buttons given, after one for the news if there is any, and before the replay's and
    /// `back`.
    std::vector<MenuItem> footer_with(std::vector<MenuItem> own, std::string back);
    /// A plaque in each box, as far as the news goes. The last counts what there is no room for.
    void draw_news(DrawList& list, const std::vector<Rect>& boxes) const;

    World world_; ///< As it was at the end.
    GameNotes notes_;
    Placing placing_;
    CareerNews news_;

private:
    bool is_menu_open() const { return age_ >= menu_opens_at_; }
    /// Whether an event is a fresh press of a key that does nothing in a game.
    bool is_idle_key(const WindowEvent& event) const;

    void draw_rival_verdict(DrawList& list) const;

    double age_ = 0;
    double menu_opens_at_;
};

} // namespace flakfall
