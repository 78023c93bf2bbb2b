#pragma once

#include "core/angle.hpp"

#include <algorithm>
#include <array>

namespace flakfall::view {

/// Screen shake. The field jumps out, back past the middle and home, then rests before the next
/// shake. Sliding or trembling would make every lit window flash.
class Shake {
public:
    void jolt(float reach, float heading) {
        const bool is_due = reach >= heavy ? ticks_ >= short_rest || reach > 2 * length(out_)
                                           : ticks_ == rested_after;
        if (is_due) {
            out_ = direction_of(heading) * reach;
            ticks_ = 0;
        }
    }

    /// Advances the shake by one tick.
    void advance() { ticks_ = std::min(ticks_ + 1, rested_after); }

    Vec2 offset() const {
        const std::size_t step = ticks_ / ticks_a_step;
        return step < steps.size() ? out_ * steps[step] : Vec2{};
    }

private:
    static constexpr std::array steps{0.8F, -0.4F};
    static constexpr std::size_t ticks_a_step = 4;
    static constexpr std::size_t short_rest = 60;
    static constexpr std::size_t rested_after = 180;
    static constexpr float heavy = 5; ///< The least reach, in units, that needs only a short rest.

    Vec2 out_;
    std::size_t ticks_ = rested_after;
};

} // namespace flakfall::view
