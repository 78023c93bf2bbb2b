#pragma once

#include "career/standing.hpp"
#include "ui/widgets/gallery.hpp"

namespace flakfall::app {

/// A threat or a boss: its picture, its name, what the codex says of it, and its hint.
ui::Exhibit threat_exhibit(const Content& content, const Rules& rules, const Blueprint& prefab,
                           Color color);

/// Every listed place, in the order of the rules.
ui::GalleryPage places_page(const Content& content);

/// The career's pages: goals, threats, bosses, cards and places. An entry not yet met is a
/// silhouette, with a hint at where to find it.
std::vector<ui::GalleryPage> career_pages(const career::Standing& standing);

} // namespace flakfall::app
