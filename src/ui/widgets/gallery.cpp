#include "ui/widgets/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::ui {

void Gallery::replace(std::vector<GalleryPage> pages) {
    pages_ = std::move(pages);
    std::erase_if(pages_, [](const GalleryPage& one) { return one.exhibits.empty(); });
    if (!pages_.empty()) {
        page_ = std::min(page_, pages_.size() - 1);
        chosen_ = std::min(chosen_, pages_[page_].exhibits.size() - 1);
    }
}

Page Gallery::describe(const UiContext& ui, const Action& press) {
    if (pages_.empty()) {
        return {};
    }
    Tabs tabs{.open = page_, .turn_to = [this](std::size_t index) {
                  page_ = index;
                  chosen_ = 0;
              }};
    for (const GalleryPage& one : pages_) {
        tabs.all.push_back({one.title});
    }
    const GalleryPage& open = pages_[page_];
    chosen_ = std::min(chosen_, open.exhibits.size() - 1);
    std::vector<Widget> tiles;
    for (const Exhibit& exhibit : open.exhibits) {
        const std::size_t index = tiles.size();
        tiles.push_back(tile(ui, exhibit, open.kind)
                            .named(fmt::format("tile {} {}", page_, index))
                            .choice(index == chosen_, [this, index] { chosen_ = index; })
                            .on_press(press));
        tiles.back().does.chosen_by_pointing = true;
    }
    return {.tabs = std::move(tabs),
            .body = row(grid(std::move(tiles),
                             ui.is_upright() ? (open.columns + 1) / 2 : open.columns, 6)
                            .scrolls(open.rows)
                            .named(open.title)
                            .width(804),
                        details(ui, open.exhibits[chosen_]).width(details_width))
                        .gap(24)};
}

} // namespace flakfall::ui
