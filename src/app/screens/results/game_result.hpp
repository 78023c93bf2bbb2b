#pragma once

#include "app/screens/play/game_saver.hpp"
#include "app/screens/results/news.hpp"

namespace flakfall::app {

/// What came of a finished game.
struct GameResult {
    Placing placing;
    CareerNews news;
};

} // namespace flakfall::app
