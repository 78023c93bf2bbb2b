#pragma once

#include "draw/draw_list.hpp"

namespace flakfall::ui {

/// The animation with which a screen appears.
class Transition {
public:
    enum class Kind {
        rise, ///< A page rises into place as it fades in.
        fade, ///< A page fades in without moving.
        dawn, ///< The whole window fades in from dark.
    };

    void begin(Kind kind);
    bool is_running() const { return progress_ < 1; }

    /// Advances to the frame's time, and animates the overlay's items from index `first` on.
    void apply(Frame& frame, std::size_t first);

private:
    Kind kind_ = Kind::fade;
    float progress_ = 1;
    std::optional<double> last_frame_;
};

} // namespace flakfall::ui
