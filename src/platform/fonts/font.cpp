#include "platform/fonts/font.hpp"

#include "core/utf8.hpp"
#include "platform/fonts/writing_systems.hpp"
#include "platform/images/image_scaling.hpp"
#include "platform/media/media_stream.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::platform {
namespace {

constexpr SDL_Color letter_color{255, 255, 255, 255};
constexpr float line_height = 1.1F; // A multiple of the font size.

Lettering shrunk_by(const Lettering& large, float scale) {
    const auto scaled = [&](int pixels) { return whole(static_cast<float>(pixels) * scale); };
    const Surface source{SDL_ConvertSurfaceFormat(large.pixels.get(), SDL_PIXELFORMAT_RGBA32, 0)};
    return {source ? shrunk(*source, std::max(scaled(source->w), 1), std::max(scaled(source->h), 1))
                   : nullptr,
            {scaled(large.corner.x), scaled(large.corner.y)},
            scaled(large.advance)};
}

} // namespace

FontLibrary::FontLibrary() {
    const std::scoped_lock lock{turns};
    if (TTF_Init() != 0) {
        fail_with_sdl_error("text cannot be drawn");
    }
}

FontLibrary::~FontLibrary() {
    const std::scoped_lock lock{turns};
    TTF_Quit();
}

Font::Font(MediaFile file, int size)
    : file_(std::move(file)), handle_(TTF_OpenFontRW(open_stream(file_).release(), 1, 2 * size)) {
    if (!handle_) {
        return;
    }
    // SDL_ttf does not say whether a font can be scaled, but one that cannot keeps its height.
    const int height_at_double = TTF_FontHeight(handle_.get());
    TTF_SetFontSize(handle_.get(), size);
    if (const int height = TTF_FontHeight(handle_.get());
        height == height_at_double && height > 0) {
        scale_ =
            std::min(line_height * static_cast<float>(size) / static_cast<float>(height), 1.0F);
    }
    TTF_SetFontHinting(handle_.get(), TTF_HINTING_LIGHT);
}

bool Font::has(char32_t letter) const {
    if (!handle_ || TTF_GlyphIsProvided32(handle_.get(), letter) == 0) {
        return false;
    }
    int left = 0;
    int right = 0;
    TTF_GlyphMetrics32(handle_.get(), letter, &left, &right, nullptr, nullptr, nullptr);
    return right > left || is_space(letter);
}

int Font::kerning(char32_t first, char32_t second) const {
    return TTF_GetFontKerningSizeGlyphs32(handle_.get(), first, second);
}

Lettering Font::draw(std::string_view piece) const {
    TTF_Font* font = handle_.get();
    std::string_view rest = piece;
    const char32_t letter = take_letter(rest).value_or('?');
    int left = 0;
    int top = 0;
    Lettering drawn;
    if (const WritingSystem* script = joining_system_of(letter);
        script != nullptr && !rest.empty()) {
        TTF_SetFontScriptName(font, script->tag);
        TTF_SetFontDirection(font, script->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        drawn.pixels.reset(TTF_RenderUTF8_Blended(font, std::string{piece}.c_str(), letter_color));
        drawn.advance = drawn.pixels ? drawn.pixels->w : 0;
    } else {
        TTF_GlyphMetrics32(font, letter, &left, nullptr, nullptr, &top, &drawn.advance);
        drawn.pixels.reset(TTF_RenderGlyph32_Blended(font, letter, letter_color));
    }
    drawn.corner = {std::min(left, 0), -std::max(top, TTF_FontAscent(font))};
    if (scale_ < 1) {
        return shrunk_by(drawn, scale_);
    }
    return drawn;
}

Lettering draw_missing_letters(std::string_view piece, int size) {
    const int line = std::max(size / 14, 1);
    const int width = std::max(size / 2, 3);
    const int height = std::max(size * 2 / 3, 3);
    std::vector<SDL_Rect> boxes;
    int pen = 0;
    for (; !piece.empty(); pen += width + 2 * line) {
        if (take_letter(piece) != U' ') {
            boxes.push_back({pen + line, 0, width, height});
        }
    }
    Surface pixels = make_surface(pen, height);
    for (const SDL_Rect& box : boxes) {
        const SDL_Rect inside{box.x + line, line, width - 2 * line, height - 2 * line};
        SDL_FillRect(pixels.get(), &box, SDL_MapRGBA(pixels->format, 255, 255, 255, 255));
        SDL_FillRect(pixels.get(), &inside, 0);
    }
    return {std::move(pixels), {0, -height}, pen};
}

} // namespace flakfall::platform
