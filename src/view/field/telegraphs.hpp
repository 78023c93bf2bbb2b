#pragma once

#include "draw/cue.hpp"
#include "view/draw_context.hpp"

namespace flakfall::view {

/// Shows what is about to happen: charges, lock-ons, rays, scouts' marks, threats that are coming
/// in, and cities in danger.
class Telegraphs {
public:
    void observe(const World& world, const Look& look, Cues& cues);
    void draw(const DrawContext& context) const;

private:
    std::vector<Entity> endangered_; ///< Cities that are about to be hit.
};

/// Draws the mode's skyline, dashed, while there is fighting.
void draw_skyline(const DrawContext& context);

} // namespace flakfall::view
