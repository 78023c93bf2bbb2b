#include "ui/layout.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace flakfall::ui {
namespace {

constexpr float squeezed_share = 0.6F; // How much of its wanted height a widget keeps at least.
constexpr float zoom_step = 0.06F;
constexpr float least_zoom = 0.6F;

struct Heights {
    float least = 0;
    float wanted = 0;
};

float sum_of(const std::vector<float>& lengths) {
    return std::accumulate(lengths.begin(), lengths.end(), 0.0F);
}

float gaps_of(const Widget& parent) {
    return parent.shape.gap *
           static_cast<float>(std::max<std::size_t>(parent.children.size(), 1) - 1);
}

/// Makes `lengths` add up to `room` if it can: children that grow share what is to spare, and a
/// shortage is shared in proportion to each child's `slack`.
void share_out(const Widget& parent, float room, std::vector<float>& lengths,
               const std::vector<float>& slack) {
    const float spare = room - gaps_of(parent) - sum_of(lengths);
    float shares = 0;
    for (const Widget& child : parent.children) {
        shares += child.shape.grow;
    }
    const float all_slack = sum_of(slack);
    for (std::size_t index = 0; index < lengths.size(); ++index) {
        if (spare > 0 && shares > 0) {
            lengths[index] += spare * parent.children[index].shape.grow / shares;
        } else if (spare < 0 && all_slack > 0) {
            lengths[index] -= slack[index] * std::min(-spare / all_slack, 1.0F);
        }
    }
}

/// Whether a widget is, or holds, a target with a least size.
bool keeps_targets_whole(const Widget& widget) {
    return widget.shape.least > 0 || std::ranges::any_of(widget.children, keeps_targets_whole);
}

bool has_equal_cells(const Widget& row) {
    return std::ranges::all_of(row.children, [&](const Widget& cell) {
        const Shape& first = row.children.front().shape;
        return first.size.x > 0 && first.grow > 0 && cell.shape.size.x == first.size.x &&
               cell.shape.grow == first.grow;
    });
}

/// Measures widgets with their text at one zoom. Widths are settled first, and heights follow.
class Ruler {
public:
    Ruler(TextMeasure& measure, float zoom) : measure_(measure), zoom_(zoom) {}

    Ruler smaller() const { return {measure_, zoom_ - zoom_step}; }
    bool can_shrink() const { return zoom_ - zoom_step >= least_zoom; }
    TextLines lines_of(const Text& text, float width) {
        return break_into_lines(text, width, zoom_, measure_);
    }

    float wanted_width(const Widget& widget) {
        const Shape& shape = widget.shape;
        if (shape.size.x > 0 && !shape.rigid) {
            return std::max(shape.size.x, shape.least);
        }
        float width = widget.text && !widget.text->is_paragraph
                          ? width_in_one_line(*widget.text, zoom_, measure_)
                          : 0;
        for (const Widget& child : widget.children) {
            width = shape.flow == Flow::row ? width + wanted_width(child)
                                            : std::max(width, wanted_width(child));
        }
        width += 2 * shape.padding.x + (shape.flow == Flow::row ? gaps_of(widget) : 0);
        return std::max({width, shape.size.x, shape.least});
    }

    float least_width(const Widget& widget) {
        if (widget.shape.rigid) {
            return wanted_width(widget);
        }
        const bool is_row = widget.shape.flow == Flow::row;
        float width = widget.text ? narrowest_width(*widget.text, measure_) : 0;
        for (const Widget& child : widget.children) {
            width = is_row ? width + least_width(child) : std::max(width, least_width(child));
        }
        return std::max(width + 2 * widget.shape.padding.x + (is_row ? gaps_of(widget) : 0),
                        widget.shape.least);
    }

    float wanted_in_row(const Widget& widget) {
        const bool has_floor = widget.shape.size.x > 0 && keeps_targets_whole(widget);
        return std::max(wanted_width(widget), has_floor ? least_width(widget) : 0);
    }

    /// The widths of a widget's children, in `room` within its padding.
    std::vector<float> widths_in(const Widget& parent, float room) {
        std::vector<float> widths;
        const bool is_row = parent.shape.flow == Flow::row;
        for (const Widget& child : parent.children) {
            const bool stretches = !is_row && child.shape.size.x == 0 && !child.shape.rigid;
            widths.push_back(stretches ? room
                             : is_row  ? wanted_in_row(child)
                                       : std::min(wanted_width(child), room));
        }
        if (!is_row) {
            return widths;
        }
        // The cells of a grid stay equal, if each then has what it needs.
        if (const float each = (room - gaps_of(parent)) /
                               static_cast<float>(std::max<std::size_t>(widths.size(), 1));
            has_equal_cells(parent) &&
            std::ranges::all_of(widths, [&](float width) { return width <= each; })) {
            std::ranges::fill(widths, each);
            return widths;
        }
        // A shortage is taken first from what splits no word, and then from all that is not rigid.
        for (const bool spares_words : {true, false}) {
            const bool is_short = sum_of(widths) + gaps_of(parent) > room + 0.01F;
            std::vector<float> slack;
            for (const Widget& child : parent.children) {
                const float width = widths[slack.size()];
                slack.push_back(!is_short || child.shape.rigid ? 0
                                : spares_words ? std::max(width - least_width(child), 0.0F)
                                               : std::max(width - child.shape.least, 0.0F));
            }
            share_out(parent, room, widths, slack);
        }
        return widths;
    }

    /// The heights of a widget's text or children, with its padding.
    Heights content_heights(const Widget& widget, float width) {
        const Shape& shape = widget.shape;
        const float room = std::max(width - 2 * shape.padding.x, 0.0F);
        const float text = widget.text ? lines_of(*widget.text, room).height : 0;
        const bool adds_up = shape.flow == Flow::column && !shape.scrolls;
        Heights all{text, text};
        const std::vector<float> widths = widths_in(widget, room);
        for (std::size_t index = 0; index < widths.size(); ++index) {
            const Heights child = heights_of(widget.children[index], widths[index]);
            all = adds_up ? Heights{all.least + child.least, all.wanted + child.wanted}
                          : Heights{std::max(all.least, child.least),
                                    std::max(all.wanted, child.wanted)};
        }
        const float extra = 2 * shape.padding.y + (adds_up ? gaps_of(widget) : 0);
        return {all.least + extra, all.wanted + extra};
    }

    Heights heights_of(const Widget& widget, float width) {
        if (const auto known = known_.find(&widget);
            known != known_.end() && known->second.first == width) {
            return known->second.second;
        }
        const Shape& shape = widget.shape;
        const Heights content =
            shape.fits_text || shape.pans ? Heights{} : content_heights(widget, width);
        const Heights heights{
            std::max(
                {content.least, shape.size.y * (shape.rigid ? 1 : squeezed_share), shape.least}),
            std::max({content.wanted, shape.size.y, shape.least})};
        known_[&widget] = {width, heights};
        return heights;
    }

private:
    TextMeasure& measure_;
    float zoom_;
    std::unordered_map<const Widget*, std::pair<float, Heights>> known_; ///< With the width.
};

/// Scrolls a column within its range, and notes in its box which children are in view.
void settle_scroll(Box& box, Scroll& scroll, const std::vector<float>& heights, float room) {
    const float gap = box.widget->shape.gap;
    room += gap + 0.01F;
    // The first child of the longest run that fits and ends before `end`.
    const auto first_before = [&](std::size_t end) {
        std::size_t first = end;
        for (float used = 0; first > 0; --first) {
            if (used += heights[first - 1] + gap; used > room && first < end) {
                break;
            }
        }
        return first;
    };
    if (const auto wanted = std::exchange(scroll.reveal, {}); wanted && *wanted < heights.size()) {
        scroll.first = std::clamp(scroll.first, first_before(*wanted + 1), *wanted);
    }
    box.first_shown = scroll.first = std::min(scroll.first, first_before(heights.size()));
    for (float used = 0; scroll.first + box.shown < heights.size(); ++box.shown) {
        if (used += heights[scroll.first + box.shown] + gap; used > room && box.shown > 0) {
            break;
        }
    }
}

/// The heights of a widget's children, in `room` within its padding.
std::vector<float> heights_in(const Widget& parent, float room, const std::vector<float>& widths,
                              Ruler& ruler) {
    const Shape& shape = parent.shape;
    std::vector<float> heights;
    std::vector<float> slack;
    for (const Widget& child : parent.children) {
        const Heights own = ruler.heights_of(child, widths[heights.size()]);
        const bool stretches = child.shape.size.y == 0 && !child.shape.rigid;
        heights.push_back(
            shape.flow != Flow::column
                ? (stretches ? room : std::clamp(room, own.least, own.wanted))
            : shape.rows_in_view > 0
                ? std::max((room + shape.gap) / static_cast<float>(shape.rows_in_view) - shape.gap,
                           own.least)
                : own.wanted);
        slack.push_back(own.wanted - own.least);
    }
    if (shape.flow == Flow::column && !shape.scrolls) {
        share_out(parent, room, heights, slack);
    }
    return heights;
}

void place(Box box, Ruler& ruler, Scrolls& scrolls, Boxes& boxes) {
    const Widget& widget = *box.widget;
    const Shape& shape = widget.shape;
    if (shape.fits_text && !box.is_hidden && ruler.can_shrink() &&
        ruler.content_heights(widget, box.rect.size.x).least > box.rect.size.y + 0.01F) {
        Ruler smaller = ruler.smaller();
        place(std::move(box), smaller, scrolls, boxes);
        return;
    }
    Rect room{box.rect.corner + shape.padding,
              {std::max(box.rect.size.x - 2 * shape.padding.x, 0.0F),
               std::max(box.rect.size.y - 2 * shape.padding.y, 0.0F)}};
    if (shape.pans) {
        const float needed = ruler.content_heights(widget, box.rect.size.x).least;
        box.overflow = needed > box.rect.size.y + 0.5F ? needed - box.rect.size.y : 0;
        float& offset = scrolls[widget.does.id].offset;
        box.offset = offset = std::clamp(offset, 0.0F, box.overflow);
        room.corner.y -= offset;
        room.size.y += box.overflow;
    }
    if (widget.text && !box.is_hidden) {
        box.text = ruler.lines_of(*widget.text, room.size.x);
    }
    const std::vector<float> widths = ruler.widths_in(widget, room.size.x);
    const std::vector<float> heights = heights_in(widget, room.size.y, widths, ruler);
    const bool is_row = shape.flow == Flow::row;
    const std::vector<float>& lengths = is_row ? widths : heights;
    const float spare = (is_row ? room.size.x : room.size.y) - sum_of(lengths) - gaps_of(widget);
    float along = shape.centred ? std::max(spare / 2, 0.0F) : 0;
    box.shown = shape.scrolls ? 0 : lengths.size();
    if (shape.scrolls) {
        settle_scroll(box, scrolls[widget.does.id], heights, room.size.y);
        for (std::size_t index = 0; index < box.first_shown; ++index) {
            along -= heights[index] + shape.gap;
        }
    }
    const std::size_t own = boxes.size();
    boxes.push_back(std::move(box));
    for (std::size_t index = 0; index < lengths.size(); ++index) {
        const Widget& child = widget.children[index];
        const Vec2 size{widths[index], heights[index]};
        const float before = child.shape.align == Align::left     ? 0
                             : child.shape.align == Align::centre ? 0.5F
                                                                  : 1;
        const Vec2 offset{is_row ? along : (room.size.x - size.x) * before,
                          shape.flow == Flow::column ? along : (room.size.y - size.y) / 2};
        const Box& parent = boxes[own];
        const bool is_hidden = parent.is_hidden || index < parent.first_shown ||
                               index >= parent.first_shown + parent.shown;
        place({.widget = &child,
               .rect = {room.corner + offset, size},
               .parent = own,
               .place = index,
               .is_hidden = is_hidden,
               .view = shape.pans ? parent.rect : parent.view},
              ruler, scrolls, boxes);
        along += lengths[index] + shape.gap;
    }
}

} // namespace

void lay_out(const Widget& root, Rect room, TextMeasure& measure, Scrolls& scrolls, Boxes& boxes) {
    Ruler ruler{measure, 1};
    place({&root, room}, ruler, scrolls, boxes);
}

float least_width(const Widget& widget, TextMeasure& measure) {
    return Ruler{measure, 1}.least_width(widget);
}

std::vector<float> child_widths(const Widget& parent, float room, TextMeasure& measure) {
    return Ruler{measure, 1}.widths_in(parent, room);
}

Vec2 wanted_size(const Widget& widget, float widest, TextMeasure& measure) {
    Ruler ruler{measure, 1};
    const float width = std::min(ruler.wanted_width(widget), widest);
    return {width, ruler.heights_of(widget, width).wanted};
}

} // namespace flakfall::ui
