#include "draw/effects_budget.hpp"

#include "core/overloaded.hpp"

namespace flakfall {
namespace {

constexpr float least_budget = 0.12F;       // A game with no sparks at all looks broken.
constexpr float share_for_an_item = 0.002F; // An item's fixed cost, as a share of the list's area.
constexpr float fading_range = 0.25F;
// Factors applied each frame: the budget falls within a few frames, and recovers over seconds.
constexpr float cut = 0.93F;
constexpr float growth = 1.004F;

constexpr float most_in_plain_frame = 2 * least_budget;
constexpr double weight_of_new_frame = 0.2;
constexpr double noticeably_slower = 1.25;

} // namespace

void EffectsBudget::observe(FrameTimes took, double allowed) {
    const double whole_frame = took.drawing + took.presenting;
    const bool is_plain = std::min(wanted_, budget_) <= most_in_plain_frame;
    if (is_plain) {
        // A stall in drawing, such as making a texture, says nothing of the display's pace.
        const double seconds = std::min(took.drawing, allowed) + took.presenting;
        plain_frame_seconds_ += (seconds - plain_frame_seconds_) * weight_of_new_frame;
    }
    const bool is_slow =
        took.drawing > allowed ||
        (!is_plain && whole_frame > std::max(allowed, plain_frame_seconds_ * noticeably_slower));
    budget_ =
        std::clamp(is_slow ? std::min(budget_, std::max(wanted_, 1.0F)) * cut : budget_ * growth,
                   least_budget, unlimited);
}

void EffectsBudget::thin_out(DrawList& list) {
    wanted_ = 0;
    const auto count = [&](float decoration, float area) {
        wanted_ += decoration > 0 ? area / (list.size.x * list.size.y) + share_for_an_item : 0;
    };
    for (const DrawItem& item : list.items) {
        std::visit(Overloaded{[&](const Picture& picture) {
                                  count(picture.decoration, picture.size.x * picture.size.y);
                              },
                              [&](const Stroke& line) {
                                  count(line.decoration,
                                        4 * line.width * distance(line.from, line.to));
                              },
                              [](const auto&) {}},
                   item);
    }
    if (wanted_ <= budget_) {
        return;
    }
    const float limit = budget_ / wanted_ * (1 + fading_range);
    const auto opacity = [&](float decoration) {
        return decoration > 0 ? clamp01((1 - decoration / limit) / fading_range) : 1;
    };
    for (DrawItem& item : list.items) {
        if (auto* picture = std::get_if<Picture>(&item)) {
            picture->tint = picture->tint.faded(opacity(picture->decoration));
        } else if (auto* line = std::get_if<Stroke>(&item)) {
            line->color = line->color.faded(opacity(line->decoration));
            line->end_color = line->end_color.faded(opacity(line->decoration));
        }
    }
    std::erase_if(list.items, [](const DrawItem& item) {
        const auto* picture = std::get_if<Picture>(&item);
        const auto* line = std::get_if<Stroke>(&item);
        return (picture != nullptr && picture->tint.alpha == 0) ||
               (line != nullptr && line->color.alpha + line->end_color.alpha == 0);
    });
}

} // namespace flakfall
