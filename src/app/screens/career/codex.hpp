#pragma once

#include "career/standing.hpp"
#include "ui/gallery.hpp"

namespace flakfall::app {

/// A threat or a boss: its picture, its name, what the codex says of it, and its hint.
ui::Exhibit threat_exhibit(const Content& content, const Rules& rules, const Blueprint& prefab,
                           Color color);

/// The goals, and then the threats, the bosses and the cards. What has not been met is an outline,
/// with a hint at where to find it.
std::vector<ui::GalleryPage> career_pages(const career::Standing& standing);

} // namespace flakfall::app
