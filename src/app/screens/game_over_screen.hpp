#pragma once

#include "app/screens/build_strip.hpp"
#include "app/screens/result_screen.hpp"

namespace flakfall {

/// A game's score and figures. After a victory it offers to `go_on`.
class GameOverScreen final : public ResultScreen {
public:
    GameOverScreen(AppContext& app, const World& world, const GameNotes& notes,
                   const GameResult& result, const std::function<void()>& go_on);

private:
    MenuItem name_item();
    MenuItem batteries_item();
    void draw_body(DrawList& list) override;
    void draw_score(DrawList& list, float y) const;

    BuildStrip build_;
};

} // namespace flakfall
