#pragma once

#include "content/content.hpp"
#include "sim/world.hpp"
#include "ui/widgets/exhibit.hpp"

#include <memory>

namespace flakfall::app {

/// Paints a miniature of a place, as large as fits in the widget's box. `mode` gives it its turrets
/// and cities.
ui::Paint place_picture(std::shared_ptr<const Rules> rules, Name place, Name mode);

/// A place's picture and rule, its own threats, and the card that it gives.
ui::Exhibit place_exhibit(const Content& content, const Place& place);

/// The places of a game so far, as small pictures with their titles. Empty if the game has not left
/// its first place.
ui::Widget route_strip(const ui::UiContext& ui, const World& world, std::size_t least_places = 2);

} // namespace flakfall::app
