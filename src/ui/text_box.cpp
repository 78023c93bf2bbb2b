#include "ui/text_box.hpp"

#include "view/lettering.hpp"

namespace flakfall::ui {
namespace {

constexpr float largest_passage = 17;
constexpr float smallest_letters = 11;
constexpr float icon_indent = 40;

/// Adds the parts of the passages that lie within `box`, and returns the last passage's bottom y.
float lay_out(DrawList& list, TextMeasure& measure, std::span<const Passage> passages, Rect box,
              TextStyle style) {
    const float line_height = style.size + 6;
    const float gap = style.size - 7;
    float y = box.corner.y;
    for (const Passage& passage : passages) {
        const float indent = passage.icon ? icon_indent : 0;
        const std::vector<std::string> lines =
            view::wrap(passage.text, style, box.size.x - indent, measure);
        if (lines.empty()) {
            continue;
        }
        const float text_height = line_height * static_cast<float>(lines.size());
        const float height = std::max(text_height, passage.icon ? 30.0F : 0.0F);
        if (passage.icon && y + height <= box.bottom()) {
            list.add(Picture{passage.icon, {box.corner.x + 15, y + height / 2}, {30, 30}});
        }
        float bottom = y + (height - text_height) / 2;
        for (const std::string& line : lines) {
            if (bottom += line_height; bottom <= box.bottom()) {
                list.add(Label{
                    line, {box.corner.x + indent, bottom - line_height / 2}, style, passage.color});
            }
        }
        y += height + gap;
    }
    return y - gap;
}

} // namespace

void add_line(DrawList& list, TextMeasure& measure, Label label, float width) {
    const float least =
        std::min(label.style.size, std::max(label.style.size * 0.7F, smallest_letters));
    label.style.size =
        std::max(view::fitted(label.style, label.text, width, measure).size, std::ceil(least));
    if (measure.width(label.text, label.style) > width) {
        const float room = width - measure.width("…", label.style);
        label.text = view::wrap(label.text, label.style, room, measure).front() + "…";
    }
    list.add(std::move(label));
}

void add_passages(DrawList& list, TextMeasure& measure, std::span<const Passage> passages,
                  Rect box) {
    TextStyle style{largest_passage};
    for (DrawList trial; style.size > smallest_letters &&
                         lay_out(trial, measure, passages, box, style) > box.bottom();) {
        --style.size;
    }
    lay_out(list, measure, passages, box, style);
}

} // namespace flakfall::ui
