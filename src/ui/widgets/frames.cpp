#include "ui/widgets/frames.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

#include <cmath>
#include <utility>

namespace flakfall::ui {

void add_frame(DrawList& list, const Palette& colors, Rect box, Color edge, bool lit) {
    Color face = mix(mix(colors.panel, colors.spent, 0.35F), edge, lit ? 0.08F : 0.04F);
    face.alpha = Color{}.alpha;
    list.add(Panel{box.grown(lit ? 2 : 0), lit ? edge : mix(colors.spent, edge, 0.3F)});
    list.add(Panel{box.grown(-frame_edge), face});
}

Paint frame(Color edge, bool lit) {
    return
        [=](const Canvas& canvas) { add_frame(canvas.list, canvas.colors, canvas.box, edge, lit); };
}

Paint headed_frame(Color edge) {
    return [=](const Canvas& canvas) {
        add_frame(canvas.list, canvas.colors, canvas.box, edge);
        canvas.list.add(
            Panel{{canvas.box.corner, {canvas.box.size.x, 3}}, edge, edge.faded(0.15F)});
    };
}

void button_face(const Canvas& canvas) {
    const auto& [list, look, box, lit, pointed, colors] = canvas;
    if (lit) {
        Color deep = colors.accent; // Darkened toward blue, to match the sky.
        deep.red /= 8;
        deep.green /= 5;
        deep.blue = static_cast<std::uint8_t>(deep.blue * 2 / 5);
        list.add(Panel{box.grown(4), colors.accent.faded(0.2F)});
        list.add(Panel{box.grown(1), colors.accent});
        list.add(Panel{box.grown(-1), mix(deep, colors.accent, 0.2F), deep});
    } else {
        add_frame(list, colors, box, colors.muted, pointed);
    }
    const Rect face = box.grown(-frame_edge);
    list.add(Panel{{face.corner, {face.size.x, 1}}, colors.text.faded(lit ? 0.4F : 0.1F)});
    list.add(
        Panel{{{face.corner.x, face.bottom() - 3}, {face.size.x, 3}}, colors.border.faded(0.4F)});
}

Paint fill(Color color) {
    return [=](const Canvas& canvas) { canvas.list.add(Panel{canvas.box, color}); };
}

Paint veil(Color color) {
    return [=](const Canvas& canvas) { canvas.list.add(Veil{color}); };
}

Widget caption(const std::string& words, Color color, Align align) {
    return line(upper_case(words), view::caption_style, color, align);
}

Widget panel(const std::string& title, Color color, Widget body, Widget aside) {
    return column(row(line(upper_case(title), {14, true, 0.14F}, color).grow(), std::move(aside))
                      .gap(16)
                      .height(22),
                  body.grow())
        .gap(8)
        .padding(18, 12)
        .painted(headed_frame(color));
}

Widget meter(float share, Color color, float height) {
    return Widget{}.height(height).painted([=](const Canvas& canvas) {
        const Rect& box = canvas.box;
        canvas.list.add(Panel{box, canvas.colors.spent});
        canvas.list.add(Panel{{box.corner, {box.size.x * clamp01(share), box.size.y}}, color});
    });
}

Widget chevron(int side, Color color) {
    return Widget{}.width(44).repeats().painted([=](const Canvas& canvas) {
        canvas.list.add(Picture{.image = canvas.look.images.chevron,
                                .position = canvas.box.centre(),
                                .size = {22, 14},
                                .rotation = 90 * static_cast<float>(side),
                                .tint = canvas.lit ? canvas.colors.text : color});
    });
}

Widget tip(const Palette& colors, const std::string& title,
           const std::vector<std::string>& paragraphs) {
    Widget box =
        column(line(upper_case(title), {16, true, 0.08F}, colors.accent)).gap(4).padding(14, 12);
    for (const std::string& words : paragraphs) {
        box.add(paragraph(words, {16}, colors.text));
    }
    return box.width(paragraphs.empty() ? 0 : 400).painted([](const Canvas& canvas) {
        Color face = canvas.colors.border;
        face.alpha = Color{}.alpha;
        canvas.list.add(Panel{canvas.box.grown(1), canvas.colors.accent});
        canvas.list.add(Panel{canvas.box, face});
    });
}

Widget figures(const Palette& colors, const std::vector<Figure>& all, float height) {
    Widget columns = row().gap(12).padding(6, 4).height(height).painted(frame(colors.muted));
    for (const Figure& figure : all) {
        columns.add(column(caption(figure.caption, colors.muted, Align::centre),
                           line(figure.value, {std::round(height * 0.4F), true}, colors.text,
                                Align::centre))
                        .gap(height * 0.15F - 8)
                        .centred()
                        .width(1)
                        .grow());
    }
    return columns;
}

} // namespace flakfall::ui
