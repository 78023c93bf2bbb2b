#pragma once

#include "app/ui/menu.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// The result of a game, over its last explosions. After a victory it offers to `go_on`.
class GameOverScreen final : public Screen {
public:
    GameOverScreen(Shell& shell, const World& world, bool new_best,
                   const std::function<void()>& go_on);

    void handle(const WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;

private:
    void draw_figures(DrawList& list) const;
    void draw_upgrades(DrawList& list) const;

    Shell& shell_;
    World world_; ///< As it was at the end.
    bool new_best_;
    Menu menu_;
    double age_ = 0;
};

} // namespace flakfall
