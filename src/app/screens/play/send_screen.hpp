#pragma once

#include "app/navigator.hpp"
#include "play/match.hpp"
#include "ui/footer.hpp"
#include "ui/gallery.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// In free play: every threat and boss, to send one into the sky.
class SendScreen final : public Screen {
public:
    SendScreen(ui::UiContext& ui, Navigator& screens, play::Match& match);

    void handle(const platform::WindowEvent& event) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override;
    bool stops_time() const override { return true; }

private:
    std::vector<ui::Shortcut> shortcuts();
    void send();

    ui::UiContext& ui_;
    Navigator& screens_;
    play::Match& match_;
    ui::Gallery gallery_;
    std::vector<std::vector<Name>> prefabs_; ///< The prefab of each tile, by gallery page.
};

} // namespace flakfall::app
