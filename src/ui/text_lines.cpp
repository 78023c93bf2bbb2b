#include "ui/text_lines.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

namespace flakfall::ui {
namespace {

constexpr float smallest_letters = 11;
constexpr float smallest_share = 0.7F; // How far a line may shrink before it wraps.
// Both as shares of the letters' size.
constexpr float first_line_height = 1.2F;
constexpr float line_pitch = 1.33F;

/// The text's widest style: bold if it can become so.
TextStyle zoomed_style(const Text& text, float zoom) {
    const float least = std::min(text.style.size, smallest_letters);
    return {std::max(std::round(text.style.size * zoom), least),
            text.style.bold || text.bold_when_lit, text.style.tracking};
}

float smallest_size(const Text& text) {
    return std::min(text.style.size,
                    std::ceil(std::max(text.style.size * smallest_share, smallest_letters)));
}

/// Draws a text that is being typed, scrolled so that the caret is in the box.
Rect draw_typing(const Canvas& canvas, const Text& text, TextStyle style, TextMeasure& measure) {
    const Caret& caret = *text.caret;
    const auto width_of = [&](std::string_view words) { return measure.width(words, style); };
    const float room = canvas.box.size.x - 2;
    std::string_view before = std::string_view{text.words}.substr(0, caret.at);
    while (!before.empty() && width_of(before) > room) {
        take_letter(before);
    }
    std::string shown = std::string{before} + text.words.substr(caret.at);
    if (width_of(shown) > room) {
        shown = view::wrap(shown, style, room, measure).front();
    }
    const float height = measure.height(style) * line_pitch;
    const Vec2 corner{text.align == Align::centre ? canvas.box.centre().x - width_of(shown) / 2
                                                  : canvas.box.corner.x,
                      canvas.box.centre().y - height / 2};
    const Rect bar{corner + Vec2{width_of(before), 0}, {std::ceil(style.size / 20), height}};
    if (caret.selects_all) {
        canvas.list.add(
            Panel{{corner, {width_of(shown), height}}, canvas.colors.accent.faded(0.3F)});
    }
    if (caret.composing_from < caret.at) {
        const float width = std::min(
            width_of(text.words.substr(caret.composing_from, caret.at - caret.composing_from)),
            width_of(before));
        canvas.list.add(
            Panel{{{bar.corner.x - width, bar.bottom() - 2}, {width, 2}}, canvas.colors.accent});
    }
    canvas.list.add(Label{std::move(shown), {corner.x, canvas.box.centre().y}, style, text.color});
    canvas.list.add(Panel{bar, canvas.colors.text});
    return bar;
}

/// Draws a paragraph that is being typed, a line at a time.
Rect draw_typed_paragraph(const Canvas& canvas, const Text& text, const TextLines& lines,
                          TextMeasure& measure) {
    const Caret& caret = *text.caret;
    const float pitch = measure.height(lines.style) * line_pitch;
    const std::size_t count = std::max<std::size_t>(lines.lines.size(), 1);
    Canvas row = canvas;
    row.box = {{canvas.box.corner.x, canvas.box.centre().y - pitch * static_cast<float>(count) / 2},
               {canvas.box.size.x + 2 * pitch, pitch}};
    Rect bar;
    for (std::size_t number = 0, begin = 0; number < count; ++number, row.box.corner.y += pitch) {
        const std::size_t end = number + 1 == count
                                    ? text.words.size()
                                    : text.words.find(lines.lines[number + 1],
                                                      text.words.find(lines.lines[number], begin) +
                                                          lines.lines[number].size());
        Text part = text;
        part.words = text.words.substr(begin, end - begin);
        if (caret.at >= begin && (caret.at < end || number + 1 == count)) {
            part.caret = {caret.at - begin, std::max(caret.composing_from, begin) - begin,
                          caret.selects_all};
            bar = draw_typing(row, part, lines.style, measure);
        } else {
            if (caret.selects_all) {
                canvas.list.add(
                    Panel{{row.box.corner, {measure.width(part.words, lines.style), pitch}},
                          canvas.colors.accent.faded(0.3F)});
            }
            canvas.list.add(
                Label{part.words, {row.box.corner.x, row.box.centre().y}, lines.style, text.color});
        }
        begin = end;
    }
    return bar;
}

} // namespace

float width_in_one_line(const Text& text, float zoom, TextMeasure& measure) {
    return std::ceil(measure.width(text.words, zoomed_style(text, zoom)));
}

float narrowest_width(const Text& text, TextMeasure& measure) {
    TextStyle style = zoomed_style(text, 1);
    style.size = text.is_paragraph ? style.size : smallest_size(text);
    float widest = 0;
    for (std::string_view rest = text.words; text.most_lines == 0 && !rest.empty();) {
        const std::string_view word = take_word(rest);
        widest = std::max(widest, measure.width(word.substr(0, word.find(' ')), style));
    }
    return std::ceil(widest);
}

TextLines break_into_lines(const Text& text, float width, float zoom, TextMeasure& measure) {
    width += 0.01F; // A text that was given exactly its own width must fit.
    TextLines broken{.style = zoomed_style(text, zoom)};
    while (!text.is_paragraph && broken.style.size > smallest_size(text) &&
           measure.width(text.words, broken.style) > width) {
        --broken.style.size;
    }
    broken.lines = text.caret && !text.is_paragraph
                       ? std::vector{text.words}
                       : view::wrap(text.words, broken.style, width, measure);
    for (std::string_view rest = text.words; broken.lines.size() > 1 && !rest.empty();) {
        const std::string_view word = take_word(rest);
        broken.splits_word = broken.splits_word ||
                             measure.width(word.substr(0, word.find(' ')), broken.style) > width;
    }
    if (text.most_lines > 0 && std::ssize(broken.lines) > text.most_lines) {
        broken.lines.resize(static_cast<std::size_t>(text.most_lines));
        const float room = width - measure.width("…", broken.style);
        broken.lines.back() =
            view::wrap(broken.lines.back() + ' ', broken.style, room, measure).front() + "…";
        broken.is_cut = true;
    }
    const auto further_lines =
        static_cast<float>(std::max<std::size_t>(broken.lines.size(), 1) - 1);
    broken.height = measure.height(broken.style) * (first_line_height + line_pitch * further_lines);
    return broken;
}

std::optional<Rect> draw_lines(const Canvas& canvas, const Text& text, const TextLines& lines,
                               TextMeasure& measure) {
    TextStyle style = lines.style;
    style.bold = text.style.bold || (text.bold_when_lit && canvas.lit);
    if (text.caret) {
        return text.is_paragraph ? draw_typed_paragraph(canvas, text, lines, measure)
                                 : draw_typing(canvas, text, style, measure);
    }
    const Rect& box = canvas.box;
    const float size = measure.height(style);
    Vec2 pen{text.align == Align::left    ? box.corner.x
             : text.align == Align::right ? box.right()
                                          : box.centre().x,
             box.centre().y - (lines.height - size * first_line_height) / 2};
    for (const std::string& words : lines.lines) {
        Label label{words, pen, style,
                    canvas.lit ? text.lit_color.value_or(text.color) : text.color, text.align};
        if (text.shadowed) {
            view::add_shadowed(canvas.list, canvas.colors, std::move(label));
        } else {
            canvas.list.add(std::move(label));
        }
        pen.y += size * line_pitch;
    }
    return std::nullopt;
}

} // namespace flakfall::ui
