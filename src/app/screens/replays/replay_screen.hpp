#pragma once

#include "app/feedback.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"
#include "app/screens/play/offer_board.hpp"
#include "play/replay_viewer.hpp"

#include <utility>

namespace flakfall::app {

/// Plays a replay, with controls to seek, pause, change the speed, take over, or try to beat it.
class ReplayScreen final : public PageScreen {
public:
    ReplayScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, Feedback& feedback,
                 Playback playback)
        : PageScreen(ui, screens), profile_(profile), feedback_(feedback),
          viewer_(ui_.content, std::move(playback)) {}

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override { viewer_.use(ui_.content); }
    bool is_static() const override { return false; }
    bool hides_the_rest() const override { return true; }
    bool blocks_screensaver() const override { return true; }
    bool stops_time() const override {
        return !viewer_.is_seeking() && (paused_ || viewer_.playback().at_end());
    }

private:
    void toggle_pause();
    void change_speed(int steps);
    void take_over();
    void download();
    void cancel_seek();
    bool is_long_seek() const;
    void go_back() override;

    ui::Widget seek_bar();
    ui::Widget buttons(const text::Translator& say);
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    Feedback& feedback_;
    play::ReplayViewer viewer_;
    OfferBoard offers_;
    int speed_power_ = 0; ///< The playback speed is 2 to this power.
    bool paused_ = false;
    bool takes_over_on_arrival_ = false;
    double seeking_seconds_ = 0;
};

} // namespace flakfall::app
