#pragma once

#include "app/navigator.hpp"
#include "ui/exhibit.hpp"
#include "ui/menu.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// A game's build as a panel of icons, which names the icon under the pointer.
class BuildPanel {
public:
    BuildPanel(ui::UiContext& ui, Navigator& screens, const World& world);

    bool is_empty() const { return exhibits_.empty(); }
    /// A menu item that opens the build in a gallery. The item must not outlive the panel.
    ui::MenuItem item() const;
    void draw(DrawList& list, Rect box) const;

private:
    ui::UiContext& ui_;
    Navigator& screens_;
    std::vector<ui::Exhibit> exhibits_;
    std::string subtitle_;
};

} // namespace flakfall::app
