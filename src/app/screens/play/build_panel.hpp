#pragma once

#include "app/app_context.hpp"
#include "ui/exhibit.hpp"
#include "ui/menu.hpp"

namespace flakfall::app {

/// A game's build as a panel of pictures, which names the one under the pointer, and a way to read
/// it all.
class BuildPanel {
public:
    BuildPanel(AppContext& app, const World& world);

    bool is_empty() const { return exhibits_.empty(); }
    /// It opens the build, and must not outlive the panel.
    ui::MenuItem item() const;
    void draw(DrawList& list, Rect box) const;

private:
    AppContext& app_;
    std::vector<ui::Exhibit> exhibits_;
    std::string subtitle_;
};

} // namespace flakfall::app
