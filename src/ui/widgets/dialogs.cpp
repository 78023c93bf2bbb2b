#include "ui/widgets/dialogs.hpp"

#include "core/utf8.hpp"
#include "ui/widgets/frames.hpp"
#include "ui/widgets/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace flakfall::ui {

Widget progress_dialog(const UiContext& ui, const std::string& heading, float share,
                       Action cancel) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    return dialog(column(line(upper_case(heading), {24, true, 0.1F}, colors.text, Align::centre),
                         row(Widget{}.width(56), meter(share, colors.accent, 8).grow(),
                             line(say("{percent}%"_t, {{"percent", static_cast<int>(share * 100)}}),
                                  {16}, colors.muted)
                                 .width(56))
                             .gap(14),
                         button(ui, {say("Cancel"_t), std::move(cancel), back_key})
                             .focusable(false)
                             .width(190)
                             .rigid())
                      .gap(14),
                  700, colors.accent);
}

Widget problem_panel(const Palette& colors, const Problems& problems) {
    constexpr int most_problems = 2;
    if (problems.errors() == 0) {
        return {};
    }
    Widget lines = column(paragraph(
        fmt::format("{} {} in the data. The last good data stays in use until it is fixed.",
                    problems.errors(), problems.errors() == 1 ? "error" : "errors"),
        {16, true}, colors.danger));
    const std::vector<Problem> sorted = problems.sorted();
    for (int index = 0; index < std::min(problems.errors(), most_problems); ++index) {
        const Problem& problem = sorted[static_cast<std::size_t>(index)];
        const Location& place = problem.place;
        lines.add(column(spacer(6), paragraph(place.describe(), {13}, colors.muted),
                         paragraph(place.line > 0 ? excerpt(place.source->line(place.line)) : "",
                                   {15}, colors.reward)
                             .padding(16, 0),
                         paragraph(problem.what, {15, true}, colors.text),
                         paragraph(problem.fix, {15}, colors.accent))
                      .gap(2));
    }
    return column(lines.padding(16, 14).width(880).painted([](const Canvas& canvas) {
               Color ground = canvas.colors.panel;
               ground.alpha = Color{}.alpha; // Opaque, as the panel may cover a heading.
               canvas.list.add(Panel{canvas.box, ground});
               canvas.list.add(
                   Panel{{canvas.box.corner, {4, canvas.box.size.y}}, canvas.colors.danger});
           }))
        .padding(10, 10);
}

} // namespace flakfall::ui
