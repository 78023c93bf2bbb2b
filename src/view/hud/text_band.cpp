#include "view/hud/text_band.hpp"

#include "view/lettering.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace flakfall::view {
namespace {

constexpr float band_line_pitch = 1.35F;
constexpr Vec2 band_margin{150, 9};

} // namespace

TextBand::TextBand(const std::vector<Label>& lines, float widest, TextMeasure& measure) {
    for (Label line : lines) {
        line.style.size = std::max(fitted(line.style, line.text, widest, measure).size,
                                   std::floor(line.style.size * 0.75F));
        line.align = Align::centre;
        const float height = measure.height(line.style) * band_line_pitch;
        for (std::string& words : wrap(std::string{line.text}, line.style, widest, measure)) {
            text_width_ = std::max(text_width_, measure.width(words, line.style));
            line.text = std::move(words);
            line.position = {overlay_middle, text_height_ + height / 2};
            lines_.push_back(line);
            text_height_ += height;
        }
    }
}

Rect TextBand::at(float y) const {
    const Vec2 size = Vec2{text_width_, text_height_} + band_margin * 2;
    return Rect::around({overlay_middle, y}, {std::min(size.x, overlay_size.x), size.y});
}

void TextBand::draw(DrawList& list, const Palette& colors, float y, Color edge, float opacity,
                    float band_opacity) const {
    if (!lines_.empty()) {
        add_band(list, colors, at(y), edge, opacity * band_opacity);
    }
    for (Label line : lines_) {
        line.position.y += y - text_height_ / 2;
        line.color = line.color.faded(opacity);
        list.add(std::move(line));
    }
}

} // namespace flakfall::view
