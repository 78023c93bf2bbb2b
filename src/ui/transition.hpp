#pragma once

#include "draw/draw_list.hpp"

namespace flakfall::ui {

/// The moment in which a screen comes in.
class Transition {
public:
    enum class Kind {
        rise, ///< A page rises into place as it fades in.
        fade, ///< It only fades in.
        dawn, ///< The whole window comes up from the dark.
    };

    void begin(Kind kind);
    bool is_running() const { return progress_ < 1; }

    /// Moves on to the frame's time, and changes the overlay's items from `first` on.
    void apply(Frame& frame, std::size_t first);

private:
    Kind kind_ = Kind::fade;
    float progress_ = 1;
    std::optional<double> last_frame_;
};

} // namespace flakfall::ui
