#include "app/screens/career/gallery_screen.hpp"

#include "app/screens/career/codex.hpp"
#include "ui/panels.hpp"

namespace flakfall::app {

GalleryScreen::GalleryScreen(AppContext& app, std::string heading, Pages pages)
    : app_(app), heading_(std::move(heading)), pages_(std::move(pages)), gallery_(app) {
    gallery_.replace(pages_());
}

void GalleryScreen::open_career(AppContext& app) {
    app.screens.open<GalleryScreen>(app, "CAREER", [&app] { return career_pages(app.standing()); });
}

void GalleryScreen::open_list(AppContext& app, std::string heading, std::string subtitle,
                              std::vector<ui::Exhibit> exhibits) {
    constexpr int rows = 7;
    const int columns = std::ssize(exhibits) > 2 * rows ? 3 : 2;
    app.screens.open<GalleryScreen>(
        app, std::move(heading),
        [page = ui::GalleryPage{std::move(subtitle), std::move(exhibits), columns, rows}] {
            return std::vector{page};
        });
}

std::vector<ui::Shortcut> GalleryScreen::shortcuts() {
    return {{"Back", ui::back_key, [this] { app_.screens.pop(); }}};
}

void GalleryScreen::handle(const platform::WindowEvent& event) {
    if (!ui::handle_shortcuts(app_, shortcuts(), event)) {
        gallery_.handle(event);
    }
}

void GalleryScreen::draw(Frame& frame, bool on_top) {
    if (on_top) {
        ui::draw_backdrop(frame.overlay, app_, heading_);
        gallery_.draw(frame.overlay);
        ui::draw_shortcuts(frame.overlay, app_, shortcuts());
    }
}

} // namespace flakfall::app
