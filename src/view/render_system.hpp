#pragma once

#include "sim/components/blast.hpp"
#include "sim/components/sprite.hpp"
#include "view/effects/effect_player.hpp"
#include "view/recent_events.hpp"
#include "view/recolor.hpp"

#include <functional>
#include <span>

namespace flakfall::view {

/// The Render system: draws the scenery and every entity, back to front. `draw_effects` is called
/// after layer 0, so that whatever has a higher layer stands out from sparks and smoke. The turrets
/// wear the fires in `badges`.
void render_system(const DrawContext& context, const RecentEvents& recent,
                   const EffectPlayer& effects, Recolor recolor,
                   const std::function<void()>& draw_effects, std::span<const Name> badges = {});

/// The image for an entity's state: whole, damaged or a ruin.
Name image_of(const Sprite& sprite, const Health* health);

/// The size of the one texture that a blast is drawn from while it grows and shrinks.
Vec2 blast_detail(const Blast& blast, float scale);

} // namespace flakfall::view
