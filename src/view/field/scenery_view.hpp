#pragma once

#include "view/effects/fireballs.hpp"

namespace flakfall::view {

/// The pictures of the sky and the ground, without their trims. They have no image if the mode has
/// no scenery.
struct SceneryPictures {
    Picture sky;
    Picture ground;
};
SceneryPictures scenery_pictures(const World& world, const Look& look);

void draw_sky(const DrawContext& context);

/// Draws the ground, and the light that fires cast on it and on land.
void draw_ground(const DrawContext& context, const Fireballs& fireballs);

} // namespace flakfall::view
