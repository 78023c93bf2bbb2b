#pragma once

#include "app/navigator.hpp"
#include "ui/footer.hpp"
#include "ui/gallery.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// A gallery under a heading: the career, a game's build, or what a game unlocked.
class GalleryScreen final : public Screen {
public:
    /// Builds the gallery's pages. Called again when the data is reloaded.
    using Pages = std::function<std::vector<ui::GalleryPage>()>;

    GalleryScreen(ui::UiContext& ui, Navigator& screens, std::string heading, Pages pages);

    /// Opens a gallery with one page of plaques.
    static void open_list(ui::UiContext& ui, Navigator& screens, std::string heading,
                          std::string subtitle, std::vector<ui::Exhibit> exhibits);

    void handle(const platform::WindowEvent& event) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override { gallery_.replace(pages_()); }
    bool is_static() const override { return true; }

private:
    std::vector<ui::Shortcut> shortcuts();

    ui::UiContext& ui_;
    Navigator& screens_;
    std::string heading_;
    Pages pages_;
    ui::Gallery gallery_;
};

} // namespace flakfall::app
