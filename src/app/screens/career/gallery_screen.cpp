#include "app/screens/career/gallery_screen.hpp"

#include "app/screens/career/codex.hpp"
#include "ui/panels.hpp"

namespace flakfall::app {

GalleryScreen::GalleryScreen(ui::UiContext& ui, Navigator& screens, std::string heading,
                             Pages pages)
    : ui_(ui), screens_(screens), heading_(std::move(heading)), pages_(std::move(pages)),
      gallery_(ui_) {
    gallery_.replace(pages_());
}

void GalleryScreen::open_list(ui::UiContext& ui, Navigator& screens, std::string heading,
                              std::string subtitle, std::vector<ui::Exhibit> exhibits) {
    constexpr int rows = 7;
    const int columns = std::ssize(exhibits) > 2 * rows ? 3 : 2;
    screens.open<GalleryScreen>(
        ui, screens, std::move(heading),
        [page = ui::GalleryPage{std::move(subtitle), std::move(exhibits), columns, rows}] {
            return std::vector{page};
        });
}

std::vector<ui::Shortcut> GalleryScreen::shortcuts() {
    return {{"Back", ui::back_key, [this] { screens_.pop(); }}};
}

void GalleryScreen::handle(const platform::WindowEvent& event) {
    if (!ui::handle_shortcuts(ui_, shortcuts(), event)) {
        gallery_.handle(event);
    }
}

void GalleryScreen::draw(Frame& frame, bool on_top) {
    if (on_top) {
        ui::draw_backdrop(frame.overlay, ui_, heading_);
        gallery_.draw(frame.overlay);
        ui::draw_shortcuts(frame.overlay, ui_, shortcuts());
    }
}

} // namespace flakfall::app
