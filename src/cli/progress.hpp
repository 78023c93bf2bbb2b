#pragma once

#include "sim/world.hpp"

namespace flakfall::cli {

/// A terminal status line for a batch of simulated games. The line is empty for a single game, or
/// unless `watched`.
class Progress {
public:
    Progress(int games, bool watched) : games_(games), shown_(watched && games > 1) {}

    /// Counts a finished game, and returns the status line. The final line ends with a line feed.
    std::string count(const World& world);

    std::string erase_line() const { return shown_ ? "\r\x1b[K" : ""; }

private:
    int games_;
    bool shown_;
    int wins_ = 0;
    std::vector<int> last_waves_; ///< Each game's last wave, sorted.
};

} // namespace flakfall::cli
