#include "ui/exhibit.hpp"

#include "core/utf8.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall::ui {
namespace {

using State = Exhibit::State;

Rect bounds_of(const Portrait& portrait) {
    Vec2 least = portrait.front().position;
    Vec2 most = least;
    for (const Picture& part : portrait) {
        const Vec2 corner =
            part.position - Vec2{part.size.x * part.pivot.x, part.size.y * part.pivot.y};
        least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        most = {std::max(most.x, corner.x + part.size.x), std::max(most.y, corner.y + part.size.y)};
    }
    return {least, most - least};
}

void add_halo(DrawList& list, const Look& look, Rect box, Color color) {
    list.add(Picture{.image = look.images.glow,
                     .position = box.centre(),
                     .size = box.size,
                     .tint = color,
                     .blend = Blend::add});
}

Color ink_of(const Exhibit& exhibit, const Palette& colors) {
    return exhibit.state == State::unmet ? colors.muted : colors.text;
}

void draw_plaque(DrawList& list, const UiContext& ui, const Exhibit& exhibit, Rect box) {
    const Palette& colors = ui.look().colors;
    draw_portrait(list, ui.look(), exhibit, take_left(box, box.size.y * 1.1F).grown(-6));
    const float left = box.corner.x + 4;
    const float width = box.size.x - 14;
    const float y = box.centre().y - (exhibit.progress ? 9.0F : 0.0F);
    add_line(list, ui.measure,
             {exhibit.title,
              {left, exhibit.summary.empty() ? y : y - 11},
              {18, true},
              ink_of(exhibit, colors)},
             width);
    add_line(list, ui.measure,
             {exhibit.summary, {left, y + 11}, {14}, mix(colors.muted, colors.text, 0.45F)}, width);
    if (exhibit.progress) {
        draw_progress_row(list, ui, *exhibit.progress, {{left, y + 23}, {width, 14}});
    }
}

} // namespace

void draw_portrait(DrawList& list, const Look& look, const Exhibit& exhibit, Rect box) {
    if (exhibit.portrait.empty()) {
        return;
    }
    const Rect bounds = bounds_of(exhibit.portrait);
    const float scale = std::min(box.size.x / std::max(bounds.size.x, 1.0F),
                                 box.size.y / std::max(bounds.size.y, 1.0F));
    if (exhibit.state == State::unmet) {
        add_halo(list, look, box.grown(box.size.y / 4), look.colors.muted.faded(0.45F));
    }
    for (Picture part : exhibit.portrait) {
        part.position = box.centre() + (part.position - bounds.centre()) * scale;
        part.size = part.size * scale;
        part.tint = exhibit.state == State::unmet    ? Color{0, 0, 0}
                    : exhibit.state == State::locked ? mix(part.tint, look.colors.spent, 0.65F)
                                                     : part.tint;
        list.add(part);
    }
    if (exhibit.state == State::locked || exhibit.state == State::won) {
        const float size = std::clamp(box.size.y * 0.3F, 20.0F, 36.0F);
        const Vec2 reach{std::min(std::max(bounds.size.x * scale, box.size.y), box.size.x),
                         box.size.y};
        list.add(Picture{exhibit.state == State::won ? look.images.goal : look.images.padlock,
                         box.centre() + reach / 2 - Vec2{size, size} * 0.4F,
                         {size, size}});
    }
}

void draw_progress_row(DrawList& list, const UiContext& ui, Completion progress, Rect row) {
    constexpr TextStyle style{13, true};
    const Palette& colors = ui.look().colors;
    const std::string figures =
        fmt::format("{}/{}", view::with_commas(std::min(progress.done, progress.needed)),
                    view::with_commas(progress.needed));
    const float length = row.size.x - std::max(ui.measure.width(figures, style), 44.0F) - 10;
    add_meter(list, colors, {{row.corner.x, row.centre().y - 3}, {length, 6}},
              static_cast<float>(progress.done) / static_cast<float>(progress.needed),
              colors.accent);
    list.add(Label{figures, {row.right(), row.centre().y}, style, colors.accent, Align::right});
}

void draw_tile(DrawList& list, const UiContext& ui, const Exhibit& exhibit, Rect box, bool lit) {
    const Palette& colors = ui.look().colors;
    const bool is_dim = exhibit.state == State::unmet || exhibit.state == State::locked;
    if (lit) {
        add_button_frame(list, colors, box, true);
    } else {
        add_frame(list, colors, box, is_dim ? colors.spent : exhibit.color);
    }
    if (box.size.x > 2 * box.size.y) {
        draw_plaque(list, ui, exhibit, box);
    } else if (box.size.y > 100) {
        const Rect picture = take_top(box, box.size.y - 32);
        draw_portrait(list, ui.look(), exhibit, picture.grown(-picture.size.x / 10));
        add_line(list, ui.measure,
                 {exhibit.title,
                  box.centre() - Vec2{0, 4},
                  {16, lit},
                  ink_of(exhibit, colors),
                  Align::centre},
                 box.size.x - 12);
    } else {
        draw_portrait(list, ui.look(), exhibit, box.grown(-box.size.y / 10));
    }
}

void draw_details(DrawList& list, const UiContext& ui, const Exhibit& exhibit, Rect box) {
    const Palette& colors = ui.look().colors;
    add_captioned_frame(list, ui, box, "", exhibit.color);
    box = box.grown(-20);
    const Rect picture = take_top(box, 124);
    add_halo(list, ui.look(), picture.grown(16), exhibit.color.faded(0.25F));
    draw_portrait(list, ui.look(), exhibit, picture);
    const auto add_heading = [&](const std::string& text, float height, TextStyle style,
                                 Color color) {
        add_line(list, ui.measure,
                 {upper_case(text), take_top(box, height).centre(), style, color, Align::centre},
                 box.size.x);
    };
    take_top(box, 10);
    std::vector<Passage> passages = exhibit.passages;
    // A title too long for the heading is shown in full as the first passage.
    if (ui.measure.width(upper_case(exhibit.title), {17, true, 0.06F}) > box.size.x) {
        passages.insert(passages.begin(), {exhibit.title, colors.text});
    } else {
        add_heading(exhibit.title, 30, {24, true, 0.06F}, ink_of(exhibit, colors));
    }
    add_heading(exhibit.caption, 22, view::caption_style, exhibit.color);
    if (exhibit.progress) {
        draw_progress_row(list, ui, *exhibit.progress, take_top(box, 24));
    }
    take_top(box, 10);
    add_passages(list, ui.measure, passages, box);
}

} // namespace flakfall::ui
