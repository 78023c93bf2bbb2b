#include "app/screens/play/continue_screen.hpp"

#include "ui/progress_panel.hpp"

namespace flakfall::app {

ContinueScreen::ContinueScreen(ui::UiContext& ui, Navigator& screens, std::string id,
                               platform::OpenFile claim, Playback playback)
    : ui_(ui), screens_(screens), id_(std::move(id)), claim_(std::move(claim)),
      viewer_(ui_.content, std::move(playback), play::ReplayViewer::Snapshots::none) {
    viewer_.seek(viewer_.length());
}

void ContinueScreen::handle(const platform::WindowEvent& event) {
    if (ui::cancels_progress(ui_, event)) {
        ui_.play(ui_.look().sounds.menu_back);
        screens_.pop();
    }
}

void ContinueScreen::update(double /*seconds*/) {
    viewer_.advance(0, 0);
    if (viewer_.is_seeking()) {
        return;
    }
    if (viewer_.playback().differs_at()) {
        ui_.notices.add_problem(viewer_.playback().run_difference());
        screens_.pop();
    } else {
        screens_.go_on_from(viewer_, id_);
    }
}

void ContinueScreen::draw(Frame& frame, bool /*on_top*/) {
    ui::draw_progress(frame.overlay, ui_, "CATCHING UP WITH YOUR RUN", viewer_.seek_progress());
}

} // namespace flakfall::app
