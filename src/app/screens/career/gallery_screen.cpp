#include "app/screens/career/gallery_screen.hpp"

#include <utility>

namespace flakfall::app {

GalleryScreen::GalleryScreen(ui::UiContext& ui, Navigator& screens, text::Phrase heading,
                             Pages pages)
    : PageScreen(ui, screens), heading_(heading), pages_(std::move(pages)) {
    gallery_.replace(pages_());
}

void GalleryScreen::open_list(ui::UiContext& ui, Navigator& screens, text::Phrase heading,
                              std::string subtitle, std::vector<ui::Exhibit> exhibits) {
    constexpr int rows = 7;
    const std::size_t columns = std::ssize(exhibits) > 2 * rows ? 3 : 2;
    const ui::GalleryPage page{std::move(subtitle), ui::TileKind::plaque, columns, rows,
                               std::move(exhibits)};
    screens.open<GalleryScreen>(ui, screens, heading, [page] { return std::vector{page}; });
}

ui::Widget GalleryScreen::describe(const text::Translator& say) {
    ui::Page page = gallery_.describe(ui_);
    page.heading = say(heading_);
    page.footer = {back_button()};
    return ui::page(ui_, std::move(page));
}

} // namespace flakfall::app
