#include "app/screens/play/continue_screen.hpp"

#include "app/screens/play/play_screen.hpp"
#include "ui/progress_panel.hpp"

namespace flakfall::app {

ContinueScreen::ContinueScreen(AppContext& app, std::string id, platform::OpenFile claim,
                               Playback playback)
    : app_(app), id_(std::move(id)), claim_(std::move(claim)),
      viewer_(app.content, std::move(playback), play::ReplayViewer::Snapshots::none) {
    viewer_.seek(viewer_.length());
}

void ContinueScreen::open(AppContext& app, const std::string& id) {
    platform::OpenFile claim = app.records.replays.claim(id);
    if (!claim) {
        app.notices.add_problem(
            "Another copy of Flakfall is playing that run. Close it there first.");
        return;
    }
    if (std::optional<Playback> playback =
            app.records.replays.open(storage::ReplayStore::Kind::suspended, id, app.rules())) {
        auto screen =
            std::make_unique<ContinueScreen>(app, id, std::move(claim), std::move(*playback));
        ContinueScreen& opened = *screen;
        app.screens.push(std::move(screen));
        opened.update(0);
    }
}

void ContinueScreen::handle(const platform::WindowEvent& event) {
    if (ui::cancels_progress(app_, event)) {
        app_.play(app_.look().sounds.menu_back);
        app_.screens.pop();
    }
}

void ContinueScreen::update(double /*seconds*/) {
    viewer_.advance(0, 0);
    if (viewer_.is_seeking()) {
        return;
    }
    if (viewer_.playback().differs_at()) {
        app_.notices.add_problem("The run " + viewer_.playback().describe_difference() +
                                 " It is left as it is.");
        app_.screens.pop();
    } else {
        PlayScreen::go_on_from(app_, viewer_, id_);
    }
}

void ContinueScreen::draw(Frame& frame, bool /*on_top*/) {
    ui::draw_progress(frame.overlay, app_, "CATCHING UP WITH YOUR RUN", viewer_.seek_progress());
}

} // namespace flakfall::app
