#include "ui/transition.hpp"

#include "core/overloaded.hpp"

#include <span>

namespace flakfall::ui {
namespace {

constexpr float page_seconds = 0.16F;
constexpr float dawn_seconds = 0.3F;
constexpr float rise_height = 14;
/// Seconds. A page's first frames are slow while its textures are made.
constexpr double longest_step = 0.05;

void fade_and_lower(DrawItem& item, float opacity, Vec2 drop) {
    std::visit(Overloaded{[&](Picture& picture) {
                              picture.position += drop;
                              picture.tint = picture.tint.faded(opacity);
                          },
                          [&](Stroke& line) {
                              line.from += drop;
                              line.to += drop;
                              line.color = line.color.faded(opacity);
                              line.end_color = line.end_color.faded(opacity);
                          },
                          [&](Ring& ring) {
                              ring.centre += drop;
                              ring.color = ring.color.faded(opacity);
                          },
                          [&](Panel& panel) {
                              panel.rect.corner += drop;
                              panel.color = panel.color.faded(opacity);
                              panel.right_color = panel.right_color.faded(opacity);
                          },
                          [&](Label& label) {
                              label.position += drop;
                              label.color = label.color.faded(opacity);
                          },
                          // A veil is not faded, or the field would flash between two pages.
                          [](auto&) {}},
               item);
}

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
        fade_and_lower(item, 1 - left, {0, kind_ == Kind::rise ? rise_height * left : 0});
    }
}

} // namespace flakfall::ui
