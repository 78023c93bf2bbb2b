#pragma once

#include "draw/cue.hpp"
#include "view/draw_context.hpp"
#include "view/hud/popups.hpp"

#include <cstdint>

namespace flakfall::view {

/// The one counter under the score. A chain opens it, and it gathers every kill's points until no
/// chain has gone on for a moment. Then it flies up into the score.
class ChainCounter {
public:
    /// Takes the last tick's kills. The points of one outside a chain become a popup.
    void observe(const World& world, const Look& look, Popups& popups, Cues& cues);

    // Both draw in the overlay's units.
    void draw_cashing_out(const DrawContext& context) const;
    void draw(const DrawContext& context, TextMeasure& measure) const;

    /// The points that have been scored, and have yet to reach the score on the screen.
    std::int64_t points_held() const { return open_.points + cashed_.points; }

private:
    struct Count {
        std::int64_t points = 0;
        int kills = 0;
        int longest_chain = 0;
        std::int64_t since = 0; ///< The tick of its last chain kill, or of its cashing out.
    };

    Count open_;
    Count cashed_;
};

} // namespace flakfall::view
