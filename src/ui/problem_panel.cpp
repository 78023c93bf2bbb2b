#include "ui/problem_panel.hpp"

#include "view/lettering.hpp"

namespace flakfall::ui {
namespace {

constexpr int most_problems = 2;
constexpr float panel_width = 880;
constexpr float panel_padding = 16;

} // namespace

void draw_problems(DrawList& list, const Palette& colors, TextMeasure& measure,
                   const Problems& problems) {
    if (problems.errors() == 0) {
        return;
    }
    const Vec2 corner{(overlay_size.x - panel_width) / 2, 10};
    Vec2 pen = corner + Vec2{panel_padding, 4};
    std::vector<Label> labels;
    const auto write = [&](const std::string& text, TextStyle style, Color color) {
        for (const std::string& line :
             view::wrap(text, style, panel_width - 2 * panel_padding, measure)) {
            pen.y += style.size + 5;
            labels.push_back({line, pen, style, color});
        }
    };
    write(view::counted(problems.errors(), "error", "errors") +
              " in the data. The last good data stays in use until it is fixed.",
          {16, true}, colors.danger);
    const std::vector<Problem> sorted = problems.sorted();
    for (int index = 0; index < std::min(problems.errors(), most_problems); ++index) {
        const Problem& problem = sorted[static_cast<std::size_t>(index)];
        const Place& place = problem.place;
        pen.y += 8;
        write(place.describe(), {13}, colors.muted);
        if (place.line > 0) {
            write("    " + excerpt(place.source->line(place.line)), {15}, colors.reward);
        }
        write(problem.what, {15, true}, colors.text);
        write(problem.fix, {15}, colors.accent);
    }
    const Rect box{corner, {panel_width, pen.y - corner.y + panel_padding + 4}};
    Color ground = colors.panel;
    ground.alpha = 255; // Opaque, as the panel may cover a heading.
    list.add(Panel{box, ground});
    list.add(Panel{{corner, {4, box.size.y}}, colors.danger});
    list.items.insert(list.items.end(), labels.begin(), labels.end());
}

} // namespace flakfall::ui
