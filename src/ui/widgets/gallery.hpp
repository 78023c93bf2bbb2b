#pragma once

#include "ui/widgets/exhibit.hpp"
#include "ui/widgets/page.hpp"

#include <string>
#include <utility>
#include <vector>

namespace flakfall::ui {

struct GalleryPage {
    std::string title; ///< The tab's label.
    TileKind kind = TileKind::plaque;
    std::size_t columns = 1;
    int rows = 1; ///< The number of rows in view at once, if their text leaves room.
    std::vector<Exhibit> exhibits{};
};

/// Pages of tiles under their tabs, and the details of the chosen tile beside them.
class Gallery {
public:
    /// Replaces the pages, dropping empty ones. Keeps the choice where possible.
    void replace(std::vector<GalleryPage> pages);

    /// The tabs and the body of a page. A click on a tile calls `press`.
    Page describe(const UiContext& ui, const Action& press = {});

    bool is_empty() const { return pages_.empty(); }
    /// The page and the place of the chosen tile. There must be a page.
    std::pair<std::size_t, std::size_t> selection() const { return {page_, chosen_}; }

private:
    std::vector<GalleryPage> pages_;
    std::size_t page_ = 0;
    std::size_t chosen_ = 0;
};

} // namespace flakfall::ui
