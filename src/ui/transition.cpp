#include "ui/transition.hpp"

#include <span>

namespace flakfall::ui {
namespace {

constexpr float page_seconds = 0.16F;
constexpr float dawn_seconds = 0.3F;
constexpr float rise_height = 14;
/// Seconds. A page's first frames are slow while its textures are made.
constexpr double longest_step = 0.05;

} // namespace

void Transition::begin(Kind kind) {
    kind_ = kind;
    progress_ = 0;
    last_frame_.reset();
}

void Transition::apply(Frame& frame, std::size_t first) {
    const double step = std::min(frame.seconds - last_frame_.value_or(0), longest_step);
    const float share =
        static_cast<float>(step) / (kind_ == Kind::dawn ? dawn_seconds : page_seconds);
    progress_ = std::min(progress_ + (last_frame_ ? share : 0.1F), 1.0F);
    last_frame_ = frame.seconds;
    if (!is_running()) {
        return;
    }
    const float left = (1 - progress_) * (1 - progress_);
    if (kind_ == Kind::dawn) {
        frame.overlay.add(Veil{frame.border.faded(left)});
        return;
    }
    for (DrawItem& item : std::span{frame.overlay.items}.subspan(first)) {
        transform(item, 1, {0, kind_ == Kind::rise ? rise_height * left : 0}, 1 - left);
    }
}

} // namespace flakfall::ui
