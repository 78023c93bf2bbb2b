#pragma once

#include "app/screens/page_screen.hpp"
#include "platform/files/files.hpp"
#include "play/replay_viewer.hpp"

#include <string>

namespace flakfall::app {

/// Re-simulates a suspended run, a part each frame, and then hands it to the player.
class ContinueScreen final : public PageScreen {
public:
    ContinueScreen(ui::UiContext& ui, Navigator& screens, std::string id, platform::OpenFile claim,
                   Playback playback);

    void update(double seconds) override;
    void reload() override { viewer_.use(ui_.content); }
    void close() override { claim_.reset(); }
    bool is_static() const override { return false; }

private:
    ui::Widget describe(const text::Translator& say) override;

    std::string id_;
    platform::OpenFile claim_;
    play::ReplayViewer viewer_;
};

} // namespace flakfall::app
