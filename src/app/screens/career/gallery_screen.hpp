#pragma once

#include "app/screens/page_screen.hpp"
#include "ui/widgets/gallery.hpp"

#include <functional>
#include <string>
#include <vector>

namespace flakfall::app {

/// A gallery under a heading: the career, a game's build, or what a game unlocked.
class GalleryScreen final : public PageScreen {
public:
    /// Builds the gallery's pages. Called again when the data is reloaded.
    using Pages = std::function<std::vector<ui::GalleryPage>()>;

    GalleryScreen(ui::UiContext& ui, Navigator& screens, text::Phrase heading, Pages pages);

    /// Opens a gallery with one page of plaques.
    static void open_list(ui::UiContext& ui, Navigator& screens, text::Phrase heading,
                          std::string subtitle, std::vector<ui::Exhibit> exhibits);

    void reload() override { gallery_.replace(pages_()); }

private:
    ui::Widget describe(const text::Translator& say) override;

    text::Phrase heading_;
    Pages pages_;
    ui::Gallery gallery_;
};

} // namespace flakfall::app
