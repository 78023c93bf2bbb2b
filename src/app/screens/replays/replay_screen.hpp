#pragma once

#include "app/feedback.hpp"
#include "app/navigator.hpp"
#include "app/profile.hpp"
#include "play/replay_viewer.hpp"
#include "ui/hotkey.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// Plays a replay, with controls to seek, pause, change the speed, take over, or try to beat it.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, Feedback& feedback,
                 Playback playback)
        : ui_(ui), screens_(screens), profile_(profile), feedback_(feedback),
          viewer_(ui_.content, std::move(playback)) {}

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override { viewer_.use(ui_.content); }

    bool hides_the_rest() const override { return true; }
    bool blocks_screensaver() const override { return true; }
    bool stops_time() const override {
        return !viewer_.is_seeking() && (paused_ || viewer_.playback().at_end());
    }

private:
    struct BarButton {
        std::string label;
        ui::Hotkey hotkey;
        std::function<void()> press;
    };

    std::vector<BarButton> buttons();
    void handle_pointer(const platform::WindowEvent& event);
    void toggle_pause();
    void change_speed(int steps);
    void take_over();
    void challenge();
    void download();
    bool is_long_seek() const;
    void leave();
    void draw_bar(DrawList& list);

    ui::UiContext& ui_;
    Navigator& screens_;
    Profile& profile_;
    Feedback& feedback_;
    play::ReplayViewer viewer_;
    int speed_power_ = 0; ///< The playback speed is 2 to this power.
    bool paused_ = false;
    bool dragging_ = false;
    bool takes_over_on_arrival_ = false;
    double seeking_seconds_ = 0;
};

} // namespace flakfall::app
