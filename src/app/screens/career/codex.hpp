#pragma once

#include "career/standing.hpp"
#include "ui/gallery.hpp"

namespace flakfall {

/// A threat or a boss: its picture, its name, what the codex says of it, and its hint.
Exhibit threat_exhibit(const Content& content, const Rules& rules, const Blueprint& prefab,
                       Color color);

/// The goals, and then the threats, the bosses and the cards. What has not been met is an outline,
/// with a hint at where to find it.
std::vector<GalleryPage> career_pages(const Standing& standing);

} // namespace flakfall
