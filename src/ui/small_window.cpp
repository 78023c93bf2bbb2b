#include "ui/small_window.hpp"

#include "ui/layout.hpp"
#include "ui/text_lines.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace flakfall::ui {
namespace {

constexpr float text_share = 0.82F;
constexpr float spacing_share = 0.6F;
// A widget that asks for this much is a panel, which needs `panel_share` of it.
constexpr float panel_width = 150;
constexpr float panel_share = 0.55F;
constexpr float long_text = 300; // A text that is this wide in one line needs a column.
constexpr float upright_width = 600;
constexpr float least_column = 150;
constexpr float least_upright_column = 280;

/// Returns whether any widget pans.
bool tighten(Widget& widget) {
    Shape& shape = widget.shape;
    shape.gap *= spacing_share;
    shape.padding = shape.padding * spacing_share;
    shape.fits_text = false; // Text has a least size here, so its room must give way.
    if (widget.does.press || widget.does.drag || widget.does.choose) {
        shape.least = least_target;
    }
    // What is empty, or holds other widgets, gives up most of the height that it asks for.
    if (!shape.rigid && (!widget.children.empty() || !widget.paint)) {
        shape.size.y *= spacing_share;
    }
    if (widget.text) {
        widget.text->style.size *= text_share;
        widget.text->style.tracking *= spacing_share / 2;
    }
    bool pans = shape.pans;
    for (std::vector<Widget>* parts : {&widget.children, &widget.tip}) {
        for (Widget& part : *parts) {
            pans = tighten(part) || pans;
        }
    }
    return pans;
}

/// A list with nothing beside it is swiped with the rest of the page, so that a half-hidden row
/// shows that there are more.
void unroll_lists(Widget& widget) {
    if (widget.shape.flow != Flow::row) {
        widget.shape.scrolls = false;
        std::ranges::for_each(widget.children, unroll_lists);
    }
}

/// Turns a row into a column of rows with at most `each` children.
void break_row(Widget& whole, std::size_t each) {
    std::vector<Widget> children = std::exchange(whole.children, {});
    for (std::size_t index = 0; index < children.size(); ++index) {
        if (index % each == 0) {
            Widget& part = whole.children.emplace_back(
                row().gap(whole.shape.gap).height(whole.shape.size.y).grow());
            part.shape.centred = whole.shape.centred;
        }
        children[index].shape.grow = std::max(
            children[index].shape.grow, each == 1 && !children[index].shape.rigid ? 1.0F : 0.0F);
        whole.children.back().children.push_back(std::move(children[index]));
    }
    whole.shape.flow = Flow::column;
    whole.shape.size.y = 0;
}

/// The least width of a widget whose rows may all be broken, if a long text needs `column`.
float narrowest(const Widget& widget, float column, TextMeasure& measure) {
    float width = widget.children.empty() || widget.shape.rigid ? least_width(widget, measure) : 0;
    if (widget.text && width_in_one_line(*widget.text, 1, measure) > long_text) {
        width = std::max(width, column);
    }
    for (const Widget& child : widget.children) {
        width = std::max(width, narrowest(child, column, measure) + 2 * widget.shape.padding.x);
    }
    const float asked = widget.shape.size.x;
    return std::max({width,
                     asked >= panel_width ? asked * panel_share : least_width(widget, measure),
                     widget.shape.least});
}

void break_wide_rows(Widget& widget, float width, float column, TextMeasure& measure) {
    const float room = width - 2 * widget.shape.padding.x;
    if (const std::size_t count = widget.children.size();
        widget.shape.flow == Flow::row && count > 1) {
        std::vector<float> needs;
        for (const Widget& child : widget.children) {
            needs.push_back(narrowest(child, column, measure));
        }
        const auto fits = [&](std::size_t each) {
            float used = 0;
            for (std::size_t index = 0; index < count && used <= room + 0.5F; ++index) {
                used = needs[index] + (index % each == 0 ? 0 : used + widget.shape.gap);
            }
            return each == 1 || used <= room + 0.5F;
        };
        std::size_t rows = 1;
        while (!fits((count + rows - 1) / rows)) {
            ++rows;
        }
        if (rows > 1) {
            break_row(widget, (count + rows - 1) / rows);
        }
    }
    const std::vector<float> widths = child_widths(widget, room, measure);
    for (std::size_t index = 0; index < widths.size(); ++index) {
        break_wide_rows(widget.children[index], widths[index], column, measure);
    }
}

} // namespace

void fit_to_small_window(Widget& root, float width, TextMeasure& measure) {
    if (!tighten(root)) {
        root = stack(std::move(root)).pans();
    }
    unroll_lists(root);
    break_wide_rows(root, width, width < upright_width ? least_upright_column : least_column,
                    measure);
}

} // namespace flakfall::ui
