#pragma once

#include "app/navigator.hpp"
#include "platform/files/files.hpp"
#include "play/replay_viewer.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// Re-simulates a suspended run, a part each frame, and then hands it to the player.
class ContinueScreen final : public Screen {
public:
    ContinueScreen(ui::UiContext& ui, Navigator& screens, std::string id, platform::OpenFile claim,
                   Playback playback);

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override { viewer_.use(ui_.content); }
    void close() override { claim_.reset(); }

private:
    ui::UiContext& ui_;
    Navigator& screens_;
    std::string id_;
    platform::OpenFile claim_;
    play::ReplayViewer viewer_;
};

} // namespace flakfall::app
