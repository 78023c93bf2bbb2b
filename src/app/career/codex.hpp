#pragma once

#include "app/app_context.hpp"
#include "ui/gallery.hpp"

namespace flakfall {

/// The goals, and then the threats, the bosses and the cards. What has not been met is an outline,
/// with a hint at where to find it.
std::vector<GalleryPage> career_pages(const AppContext& app);

} // namespace flakfall
