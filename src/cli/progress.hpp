#pragma once

#include "sim/world.hpp"

namespace flakfall::cli {

/// One line, for a terminal, of how a run of games is going. For a single game, or where nobody is
/// watching, it is empty.
class Progress {
public:
    Progress(int games, bool watched) : games_(games), shown_(watched && games > 1) {}

    /// Takes in a finished game, and gives the line. The last one ends with a line feed.
    std::string count(const World& world);

    std::string erase_line() const { return shown_ ? "\r\x1b[K" : ""; }

private:
    int games_;
    bool shown_;
    int wins_ = 0;
    std::vector<int> last_waves_; ///< Sorted.
};

} // namespace flakfall::cli
