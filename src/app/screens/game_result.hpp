#pragma once

#include "app/career/news.hpp"
#include "app/game_saver.hpp"

namespace flakfall {

/// What came of a finished game.
struct GameResult {
    Placing placing;
    CareerNews news;
};

} // namespace flakfall
