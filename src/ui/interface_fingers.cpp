#include "ui/interface.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace flakfall::ui {
namespace {

constexpr float least_swipe = 12; // In the sheet's units.
// A longer press on a widget with a tip only reads the tip.
constexpr double long_press_seconds = 0.45;

} // namespace

bool Interface::finger_lands(const platform::FingerPressed& finger) {
    // The first finger goes on, unless it was lifted while another screen lay over this one.
    if (finger_ && finger_->id != finger.id &&
        ui_.devices.held().contains({platform::finger_control, finger_->id})) {
        return false;
    }
    finger_.reset();
    refresh();
    finger_point_ = ui_.sheet().from_pixels(finger.pixel);
    is_pointing_ = true;
    const BoxIndex target = target_at(boxes_, *finger_point_);
    BoxIndex swiped;
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        const Box& box = boxes_[index];
        swiped = box.has_scroll_bar() && box.shows(*finger_point_) ? index : swiped;
    }
    if (!target && !swiped) {
        return false;
    }
    const std::string swiped_id = swiped ? does(*swiped).id : "";
    finger_ = {finger.id, *finger_point_, finger.seconds, swiped_id, scrolls_[swiped_id]};
    held_id_ = target && !is_waiting_ ? does(*target).id : "";
    // A slider in something that scrolls waits to see which way the finger goes.
    is_dragging_ = !held_id_.empty() && ((does(*target).drag && !swiped) || does(*target).grip);
    drag(Grip::Phase::pressed);
    return true;
}

bool Interface::finger_moves(const platform::FingerMoved& finger) {
    if (!finger_ || finger_->id != finger.id) {
        return false;
    }
    finger_point_ = ui_.sheet().from_pixels(finger.pixel);
    const float travel = finger_->start.y - finger_point_->y;
    const BoxIndex swiped = find(finger_->swiped_id);
    if (const BoxIndex held = find(held_id_); held && does(*held).drag &&
                                              std::abs(finger_point_->x - finger_->start.x) >
                                                  std::max(std::abs(travel), least_swipe / 2)) {
        is_dragging_ = true;
    }
    if (is_dragging_) {
        drag(Grip::Phase::moved);
    } else if (swiped && (finger_->is_swiping || std::abs(travel) > least_swipe)) {
        finger_->is_swiping = true;
        held_id_.clear();
        const Box& box = boxes_[*swiped];
        const float row = box.rect.size.y / static_cast<float>(std::max<std::size_t>(box.shown, 1));
        // A high row turns over sooner than the finger would carry it.
        const float rows = std::round(travel / std::min(row, 1.5F * least_target));
        scrolls_[finger_->swiped_id] = {
            .first = static_cast<std::size_t>(
                std::max(static_cast<float>(finger_->scroll.first) + rows, 0.0F)),
            .offset = finger_->scroll.offset + travel};
    }
    return true;
}

bool Interface::finger_lifts(const platform::FingerLifted& finger) {
    if (!finger_ || finger_->id != finger.id) {
        return false;
    }
    const Finger lifted = *std::exchange(finger_, {});
    const BoxIndex held = find(held_id_);
    if (held && does(*held).drag) {
        is_dragging_ = true;
        drag(Grip::Phase::moved);
    }
    const bool has_more_to_show =
        held && (!boxes_[*held].widget->tip.empty() || !does(*held).help.empty());
    if (has_more_to_show && !is_dragging_ &&
        (!does(*held).press || finger.seconds - lifted.seconds > long_press_seconds)) {
        held_id_.clear();
        return true; // The finger's place stays, and so does what it shows.
    }
    end_click();
    finger_point_.reset();
    return true;
}

} // namespace flakfall::ui
