#pragma once

#include "app/game_saver.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall {

/// How a game ended, over its last explosions. R plays again.
class ResultScreen : public MenuScreen {
public:
    void handle(const WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;

protected:
    ResultScreen(AppContext& app, const World& world, GameNotes notes, Placing placing,
                 MenuLayout layout);

    void go_back() override;
    MenuItem again_item(std::string label);
    MenuItem replay_item();

    World world_; ///< As it was at the end.
    GameNotes notes_;
    Placing placing_;

private:
    double age_ = 0;
};

} // namespace flakfall
