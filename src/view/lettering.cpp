#include "view/lettering.hpp"

#include "core/clock.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>

namespace flakfall::view {
namespace {

void add_fading_strip(DrawList& list, Rect rect, Color color) {
    const Vec2 end{std::min(rect.size.x / 4, 140.0F), rect.size.y};
    list.add(Panel{{rect.corner, end}, color.faded(0), color});
    list.add(Panel{{rect.corner + Vec2{end.x, 0}, rect.size - Vec2{2 * end.x, 0}}, color});
    list.add(Panel{{{rect.right() - end.x, rect.corner.y}, end}, color, color.faded(0)});
}

/// How many bytes of the text go on its first line.
std::size_t line_length(std::string_view text, const TextStyle& style, float width,
                        TextMeasure& measure) {
    if (measure.width(text, style) <= width) {
        return text.size();
    }
    const auto longest_by = [&](auto take) {
        std::size_t fitting = 0;
        for (std::string_view rest = text; !rest.empty();) {
            take(rest);
            const std::string_view longer = text.substr(0, text.size() - rest.size());
            if (measure.width(longer.substr(0, longer.find_last_not_of(' ') + 1), style) > width) {
                break;
            }
            fitting = longer.size();
        }
        return fitting;
    };
    std::string_view after_first = text;
    take_letter(after_first);
    const std::size_t words = longest_by(take_word);
    return words > 0 ? words : std::max(longest_by(take_letter), text.size() - after_first.size());
}

} // namespace

std::vector<std::string> wrap(std::string_view text, const TextStyle& style, float width,
                              TextMeasure& measure) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t length = line_length(text, style, width, measure);
        const std::string_view line = text.substr(0, length);
        lines.emplace_back(line.substr(0, line.find_last_not_of(' ') + 1));
        text.remove_prefix(length);
    }
    return lines;
}

TextStyle fitted(TextStyle style, std::string_view text, float width, TextMeasure& measure) {
    constexpr float smallest = 6;
    while (style.size > smallest && measure.width(text, style) > width) {
        --style.size;
    }
    return style;
}

Label fitted(Label label, float width, TextMeasure& measure) {
    label.style = fitted(label.style, label.text, width, measure);
    return label;
}

std::string as_clock(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void add_shadowed(DrawList& list, const Palette& colors, Label label) {
    Label shadow = label;
    shadow.position += Vec2{1, 1} * std::clamp(label.style.size / 16, 1.0F, 2.0F);
    shadow.color = colors.border.faded(0.8F * static_cast<float>(label.color.alpha) / 255);
    list.add(std::move(shadow));
    list.add(std::move(label));
}

void add_band(DrawList& list, const Palette& colors, Rect rect, Color line, float opacity) {
    add_fading_strip(list, rect, colors.panel.faded(opacity));
    for (const float y : {rect.corner.y - 1, rect.bottom()}) {
        add_fading_strip(list, {{rect.corner.x, y}, {rect.size.x, 1}}, line.faded(0.7F * opacity));
    }
}

float presence(float age, float life) {
    constexpr float coming = 0.2F;
    constexpr float going = 0.4F;
    return clamp01(std::min(age / coming, (life - age) / going));
}

} // namespace flakfall::view
