#pragma once

#include "app/navigator.hpp"
#include "sim/world.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/exhibit.hpp"

#include <vector>

namespace flakfall::app {

/// A game's build, as a panel and as a gallery.
class BuildPanel {
public:
    /// `world` must outlive the panel.
    BuildPanel(ui::UiContext& ui, Navigator& screens, const World& world);

    /// Puts the build into words again, as the language may have changed.
    void reload();
    bool is_empty() const { return exhibits_.empty(); }

    /// A button that opens the gallery. It must not outlive the panel.
    ui::Button button() const;

    /// The battery and the families' badges, over the cards. `room` is the panel's usual size.
    ui::Widget panel(Vec2 room) const;

private:
    ui::UiContext& ui_;
    Navigator& screens_;
    const World& world_;
    std::vector<ui::Exhibit> exhibits_;
};

} // namespace flakfall::app
