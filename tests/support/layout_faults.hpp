#pragma once

#include "support/drawing.hpp"
#include "ui/focus.hpp"
#include "ui/small_window.hpp"

#include <set>

namespace flakfall {

/// The words of the first text at or after a box, to name the box in a message.
inline std::string words_near(const ui::Boxes& boxes, std::size_t index) {
    while (index + 1 < boxes.size() && boxes[index].text.lines.empty()) {
        ++index;
    }
    return boxes[index].widget->text.value_or(ui::Text{}).words;
}

/// Finds text that is cut off, boxes that stick out of their parent or of the sheet, and targets
/// that overlap. With `may_elide`, a text may end in an ellipsis.
inline std::set<std::string> box_faults(const ui::Boxes& boxes, Vec2 sheet, bool may_elide) {
    constexpr float rounding = 0.5F;
    std::set<std::string> faults;
    std::vector<std::size_t> targets;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const ui::Box& box = boxes[index];
        const auto report = [&](const char* what) {
            faults.insert(what + words_near(boxes, index));
        };
        if (box.is_hidden) {
            continue;
        }
        Rect room = (box.parent ? boxes[*box.parent].rect : Rect{{}, sheet}).grown(rounding);
        if (box.parent) {
            room.corner.y -= boxes[*box.parent].offset;
            room.size.y += boxes[*box.parent].overflow;
        }
        if (!room.contains(box.rect.corner) || !room.contains(box.rect.corner + box.rect.size)) {
            report("sticks out: ");
        }
        const bool is_path = words_near(boxes, index).find_first_of("/\\") != std::string::npos;
        if (box.text.height > box.rect.size.y + rounding ||
            (box.text.is_cut ? !may_elide : box.text.splits_word && !is_path)) {
            report("is cut off: ");
        }
        if (!box.widget->is_target()) {
            continue;
        }
        for (const std::size_t other : targets) {
            if (boxes[other].rect.grown(-rounding).overlaps(box.rect) &&
                boxes[other].view.has_value() == box.view.has_value() &&
                !ui::closest(boxes, index,
                             [&](const ui::Box& around) { return &around == &boxes[other]; })) {
                report("overlaps a target: ");
            }
        }
        targets.push_back(index);
    }
    return faults;
}

/// Finds targets that are too small for a finger, and room for swiping that shows too little at
/// once.
inline std::set<std::string> phone_faults(const ui::Boxes& boxes) {
    std::set<std::string> faults;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const ui::Box& box = boxes[index];
        const ui::Behaviour& does = box.widget->does;
        const float pixels = std::min(box.rect.size.x, box.rect.size.y) * ui::small_pixels_a_unit;
        if (!box.is_hidden && (does.press || does.drag || does.choose) &&
            pixels < ui::least_target_pixels - 0.5F) {
            faults.insert("is too small to tap: " + words_near(boxes, index));
        }
        if (box.overflow > 0 && box.rect.size.y < 3 * ui::least_target) {
            faults.insert("shows too little: " + words_near(boxes, index));
        }
    }
    return faults;
}

/// Finds labels that overlap or leave `window` as they are drawn, whether or not they are widgets.
inline std::set<std::string> label_faults(const DrawList& list, Rect window, TextMeasure& measure) {
    std::set<std::string> faults;
    std::vector<std::pair<Rect, std::string>> earlier;
    for (const Label& label : items_of<Label>(list)) {
        if (label.text.empty() || label.color.alpha == 0) {
            continue;
        }
        const Vec2 size{measure.width(label.text, label.style), measure.height(label.style) * 0.8F};
        const float before = label.align == Align::left     ? 0
                             : label.align == Align::centre ? 0.5F
                                                            : 1;
        const Rect rect{label.position - Vec2{size.x * before, size.y / 2}, size};
        if (!window.contains(rect.corner) || !window.contains(rect.corner + rect.size)) {
            faults.insert("leaves the window: " + label.text);
        }
        for (const auto& [other, words] : earlier) {
            const bool is_its_shadow =
                words == label.text && distance(other.corner, rect.corner) < 4 + size.y / 8;
            if (other.grown(-0.5F).overlaps(rect) && !is_its_shadow) {
                faults.insert("overlap: " + words + " | " + label.text);
            }
        }
        earlier.emplace_back(rect, label.text);
    }
    return faults;
}

} // namespace flakfall
