#include "cli/progress.hpp"

#include <fmt/format.h>

namespace flakfall::cli {

std::string Progress::count(const World& world) {
    if (!shown_) {
        return "";
    }
    wins_ += world.outcome == Outcome::won ? 1 : 0;
    last_waves_.insert(std::ranges::upper_bound(last_waves_, world.wave), world.wave);
    const std::size_t played = last_waves_.size();
    const double median = (last_waves_[(played - 1) / 2] + last_waves_[played / 2]) / 2.0;
    return fmt::format("{} of {} games: {} won, median last wave {}{}", played, games_, wins_,
                       median, static_cast<int>(played) == games_ ? "\n" : "");
}

} // namespace flakfall::cli
