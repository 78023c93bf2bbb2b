#pragma once

#include "app/screens/play/game_saver.hpp"
#include "app/screens/results/news.hpp"

namespace flakfall::app {

/// A finished game's rank and career news.
struct GameResult {
    Placing placing;
    CareerNews news;
};

} // namespace flakfall::app
