#pragma once

#include "ui/exhibit.hpp"
#include "ui/tabs.hpp"

namespace flakfall::ui {

struct GalleryPage {
    std::string title; ///< The tab's label.
    std::vector<Exhibit> exhibits{};
    int columns = 1;
    int rows = 1; ///< The number of rows in view at once.
};

/// Pages of tiles under their tabs, and the details of the selected tile beside them. The arrows
/// move through the tiles, and past either side to the next page.
class Gallery {
public:
    explicit Gallery(UiContext& ui) : ui_(ui) {}

    /// Replaces the pages, dropping empty ones. Keeps the selection where possible.
    void replace(std::vector<GalleryPage> pages);

    void handle(const platform::WindowEvent& event);
    void draw(DrawList& list) const;

    /// The page and the place of the selected tile. There must be a page.
    std::pair<std::size_t, int> selection() const { return {page_, selected_}; }
    bool is_empty() const { return pages_.empty(); }
    bool is_click_on_selection(const platform::WindowEvent& event) const;

private:
    const GalleryPage& page() const { return pages_[page_]; }
    int count() const { return static_cast<int>(page().exhibits.size()); }
    int rows_in_all() const { return (count() + page().columns - 1) / page().columns; }
    bool is_in_view(int index) const;
    Rect tile_box(int index) const;
    Tabs tabs() const;

    /// Selects a tile, and scrolls it into view.
    void select(int index);
    void open_page(std::size_t index);
    void move(int across, int down);
    void scroll_to(int row);
    void handle_pointer(const platform::WindowEvent& event);

    UiContext& ui_;
    std::vector<GalleryPage> pages_;
    std::size_t page_ = 0;
    int selected_ = 0;
    int first_row_ = 0;
};

} // namespace flakfall::ui
