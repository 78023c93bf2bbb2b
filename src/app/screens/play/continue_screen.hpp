#pragma once

#include "app/app_context.hpp"
#include "play/replay_viewer.hpp"

namespace flakfall::app {

/// Re-simulates a suspended run, a part each frame, and then hands it to the player.
class ContinueScreen final : public Screen {
public:
    ContinueScreen(AppContext& app, std::string id, platform::OpenFile claim, Playback playback);

    /// Continues the suspended run `id`, or reports why it cannot. A short run resumes without this
    /// screen being seen.
    static void open(AppContext& app, const std::string& id);

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override { viewer_.use(app_.content); }
    void close() override { claim_.reset(); }

private:
    AppContext& app_;
    std::string id_;
    platform::OpenFile claim_;
    play::ReplayViewer viewer_;
};

} // namespace flakfall::app
