#include "app/screens/play/continue_screen.hpp"

#include "replay/missing_art.hpp"
#include "ui/widgets/dialogs.hpp"

#include <utility>

namespace flakfall::app {

ContinueScreen::ContinueScreen(ui::UiContext& ui, Navigator& screens, std::string id,
                               platform::OpenFile claim, Playback playback)
    : PageScreen(ui, screens), id_(std::move(id)), claim_(std::move(claim)),
      viewer_(ui_.content, std::move(playback), play::ReplayViewer::Snapshots::none) {
    viewer_.seek(viewer_.length());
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
        if (const auto missing = describe_missing_art(viewer_.beginning(), *ui_.content)) {
            ui_.notices.add_problem(*missing);
        }
        screens_.go_on_from(viewer_, id_);
    }
}

ui::Widget ContinueScreen::describe(const text::Translator& say) {
    return ui::progress_dialog(ui_, say("Catching up with your run"_t), viewer_.seek_progress(),
                               [this] { go_back(); });
}

} // namespace flakfall::app
