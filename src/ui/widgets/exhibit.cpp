#include "ui/widgets/exhibit.hpp"

#include "core/utf8.hpp"
#include "ui/widgets/frames.hpp"

#include <algorithm>
#include <utility>

namespace flakfall::ui {
namespace {

using State = Exhibit::State;

Rect bounds_of(const Portrait& pictures) {
    Vec2 least = pictures.front().position;
    Vec2 most = least;
    for (const Picture& part : pictures) {
        const Vec2 corner =
            part.position - Vec2{part.size.x * part.pivot.x, part.size.y * part.pivot.y};
        least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        most = {std::max(most.x, corner.x + part.size.x), std::max(most.y, corner.y + part.size.y)};
    }
    return {least, most - least};
}

void add_halo(const Canvas& canvas, float margin, Color color) {
    canvas.list.add(Picture{.image = canvas.look.images.glow,
                            .position = canvas.box.centre(),
                            .size = canvas.box.grown(margin).size,
                            .tint = color,
                            .blend = Blend::add});
}

void draw_portrait(const Canvas& canvas, const Portrait& pictures, State state) {
    const auto& [list, look, box, lit, pointed, colors] = canvas;
    const Rect bounds = bounds_of(pictures);
    const float scale = std::min(box.size.x / std::max(bounds.size.x, 1.0F),
                                 box.size.y / std::max(bounds.size.y, 1.0F));
    if (state == State::unmet) {
        add_halo(canvas, box.size.y / 4, colors.muted.faded(0.45F));
    }
    for (Picture part : pictures) {
        part.position = box.centre() + (part.position - bounds.centre()) * scale;
        part.size = part.size * scale;
        part.tint = state == State::unmet    ? Color{0, 0, 0}
                    : state == State::locked ? mix(part.tint, colors.spent, 0.65F)
                                             : part.tint;
        list.add(part);
    }
    if (state == State::locked || state == State::won) {
        const float size = std::clamp(box.size.y * 0.3F, 20.0F, 36.0F);
        const Vec2 reach{std::min(std::max(bounds.size.x * scale, box.size.y), box.size.x),
                         box.size.y};
        list.add(Picture{state == State::won ? look.images.goal : look.images.padlock,
                         box.centre() + reach / 2 - Vec2{size, size} * 0.4F,
                         {size, size}});
    }
}

Widget picture_of(const Exhibit& exhibit, std::optional<Color> halo = {}) {
    return exhibit.picture ? Widget{}.painted(exhibit.picture)
                           : portrait(exhibit.portrait, exhibit.state, halo);
}

/// A solid card with a bright top.
void add_card(DrawList& list, const Palette& colors, Rect box, Color edge) {
    Color face = mix(colors.panel, edge, 0.2F);
    face.alpha = Color{}.alpha;
    list.add(Panel{box, face});
    list.add(Panel{{box.corner, {box.size.x, 3}}, edge});
}

/// A ring around the picture at the left of `box`.
void add_badge(DrawList& list, const Palette& colors, Rect box, Color edge, float picture_x) {
    const Vec2 centre{box.corner.x + picture_x, box.centre().y};
    const float radius = std::min(box.size.y / 2, picture_x);
    list.add(Blob{centre, radius, edge});
    list.add(Blob{centre, radius - 2.5F, colors.panel});
}

Color ink_of(const Exhibit& exhibit, const Palette& colors) {
    return exhibit.state == State::unmet ? colors.muted : colors.text;
}

} // namespace

Widget portrait(Portrait pictures, State state, std::optional<Color> halo) {
    return Widget{}.painted([pictures = std::move(pictures), state, halo](const Canvas& canvas) {
        if (halo) {
            add_halo(canvas, 20, *halo);
        }
        if (!pictures.empty()) {
            draw_portrait(canvas, pictures, state);
        }
    });
}

Widget tile(const UiContext& ui, const Exhibit& exhibit, TileKind kind) {
    const Palette& colors = ui.look().colors;
    const Color ink = ink_of(exhibit, colors);
    Widget picture = exhibit.mount == Exhibit::Mount::badge
                         ? column(picture_of(exhibit).grow()).padding(5, 5)
                         : picture_of(exhibit);
    Widget whole;
    if (kind == TileKind::plaque) {
        whole = row(picture.width(60).rigid().height(46),
                    column(line(exhibit.title, {18, true}, ink),
                           line(exhibit.summary, {14}, mix(colors.muted, colors.text, 0.45F)),
                           exhibit.progress ? progress_row(ui, *exhibit.progress) : Widget{})
                        .gap(2)
                        .centred()
                        .width(1)
                        .grow())
                    .gap(12)
                    .padding(8, 4);
    } else if (kind == TileKind::picture) {
        whole = column(column(picture.grow()).padding(10, 10).height(60).grow(),
                       line(exhibit.title, {16}, ink, Align::centre).when_lit(ink, true).height(28))
                    .padding(6, 6);
    } else if (kind == TileKind::small_picture) {
        whole = column(picture.grow(), line(exhibit.title, {12}, ink, Align::centre).cut_to(1))
                    .padding(3, 5);
    } else {
        whole = column(picture.grow()).padding(6, 6);
    }
    const bool is_dim = exhibit.state == State::unmet || exhibit.state == State::locked;
    return whole.painted([edge = is_dim ? colors.spent : exhibit.color, mount = exhibit.mount,
                          is_plaque = kind == TileKind::plaque](const Canvas& canvas) {
        if (canvas.lit) {
            button_face(canvas);
        } else if (mount == Exhibit::Mount::card) {
            add_card(canvas.list, canvas.colors, canvas.box, edge);
        } else if (mount == Exhibit::Mount::frame) {
            add_frame(canvas.list, canvas.colors, canvas.box, edge);
        }
        if (mount == Exhibit::Mount::badge) {
            add_badge(canvas.list, canvas.colors, canvas.box, edge,
                      is_plaque ? 38 : canvas.box.size.x / 2);
        }
    });
}

Widget details(const UiContext& ui, const Exhibit& exhibit) {
    const Palette& colors = ui.look().colors;
    return column(
               picture_of(exhibit, exhibit.color.faded(0.25F)).height(exhibit.picture ? 186 : 124),
               spacer(10),
               line(upper_case(exhibit.title), {24, true, 0.06F}, ink_of(exhibit, colors),
                    Align::centre)
                   .height(30),
               caption(exhibit.caption, exhibit.color, Align::centre).height(22),
               exhibit.progress ? progress_row(ui, *exhibit.progress).height(24) : Widget{},
               spacer(12), passages(exhibit.passages))
        .padding(20, 20)
        .fits_text()
        .painted(headed_frame(exhibit.color));
}

Widget passages(const std::vector<Passage>& all) {
    Widget whole = column().gap(12);
    for (const Passage& passage : all) {
        if (!passage.text.empty()) {
            whole.add(row(icon(passage.icon, {30, 30}),
                          paragraph(passage.text, {17}, passage.color).grow())
                          .gap(10));
        }
    }
    return whole;
}

Widget progress_row(const UiContext& ui, Completion progress) {
    const Color color = ui.look().colors.accent;
    return row(meter(static_cast<float>(progress.done) / static_cast<float>(progress.needed), color)
                   .grow(),
               line(ui.translator()("{done}/{needed}"_t,
                                    {{"done", std::min(progress.done, progress.needed)},
                                     {"needed", progress.needed}}),
                    {13, true}, color, Align::right)
                   .width(44)
                   .rigid())
        .gap(10);
}

} // namespace flakfall::ui
