#include "platform/typesetter.hpp"

#include "core/utf8.hpp"
#include "platform/font_search.hpp"
#include "platform/writing_systems.hpp"

namespace flakfall {
namespace {

constexpr std::size_t most_faces = 64; // Resizing the window leaves one behind for every size.
constexpr int largest_size = 1000;
constexpr float half_capital = 0.33F; // Of the size.

} // namespace

void Typesetter::use(const Media& media) {
    std::vector<std::filesystem::path> regular = find_fonts(media.regular_fonts);
    std::vector<std::filesystem::path> bold = find_fonts(media.bold_fonts);
    if (regular.empty()) {
        throw PlatformError("none of the fonts in look.fonts.regular is on this machine. Install "
                            "the Play font (fonts-play), or put a font in the assets' fonts/ "
                            "folder and name it there.");
    }
    bold.insert(bold.end(), regular.begin(), regular.end());
    faces_.clear();
    regular_ = std::move(regular);
    bold_ = std::move(bold);
    searched_blocks_.clear();
}

Typesetter::Face& Typesetter::face_for(const TextStyle& style) {
    const int size = std::clamp(static_cast<int>(std::lround(style.size)), 1, largest_size);
    if (faces_.size() > most_faces) {
        faces_.clear();
    }
    return faces_.try_emplace({style.bold, size}, Face{style.bold ? &bold_ : &regular_, size})
        .first->second;
}

bool Typesetter::add_font_with(char32_t letter) {
    constexpr char32_t block_size = 128;
    constexpr int probe_size = 16;
    // Opening every font is slow, so a search that fails is not made again for the letters near by.
    if (letter < ' ' || !searched_blocks_.insert(letter / block_size).second) {
        return false;
    }
    for (const std::filesystem::path& file : all_system_fonts()) {
        if (const Font font{TTF_OpenFont(to_utf8(file).c_str(), probe_size)};
            font && TTF_GlyphIsProvided32(font.get(), letter) != 0 &&
            std::ranges::find(regular_, file) == regular_.end()) {
            regular_.push_back(file);
            bold_.push_back(file);
            searched_blocks_.erase(letter / block_size);
            return true;
        }
    }
    return false;
}

TTF_Font* Typesetter::font_with(Face& face, char32_t letter) {
    for (std::size_t index = 0; index < face.files->size() || add_font_with(letter); ++index) {
        if (index == face.fonts.size()) {
            face.fonts.emplace_back(TTF_OpenFont(to_utf8((*face.files)[index]).c_str(), face.size));
            if (face.fonts.back()) {
                TTF_SetFontHinting(face.fonts.back().get(), TTF_HINTING_LIGHT);
            }
        }
        TTF_Font* font = face.fonts[index].get();
        if (font != nullptr && TTF_GlyphIsProvided32(font, letter) != 0) {
            return font;
        }
    }
    return face.fonts.empty() ? nullptr : face.fonts.front().get();
}

const Typesetter::Glyph& Typesetter::glyph_for(Face& face, std::string_view piece) {
    if (const auto found = face.glyphs.find(piece); found != face.glyphs.end()) {
        return found->second;
    }
    Glyph& glyph = face.glyphs[std::string{piece}];
    std::string_view rest = piece;
    const char32_t letter = take_letter(rest).value_or('?');
    if ((glyph.font = font_with(face, letter)) == nullptr) {
        return glyph;
    }
    constexpr SDL_Color white{255, 255, 255, 255};
    int left = 0;
    int top = 0;
    Surface image;
    if (const WritingSystem* script = joining_system_of(letter);
        script != nullptr && !rest.empty()) {
        TTF_SetFontScriptName(glyph.font, script->tag);
        TTF_SetFontDirection(glyph.font,
                             script->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        image.reset(TTF_RenderUTF8_Blended(glyph.font, std::string{piece}.c_str(), white));
        glyph.advance = image ? image->w : 0;
    } else {
        TTF_GlyphMetrics32(glyph.font, letter, &left, nullptr, nullptr, &top, &glyph.advance);
        image.reset(TTF_RenderGlyph32_Blended(glyph.font, letter, white));
    }
    if (image) {
        glyph.texture.reset(SDL_CreateTextureFromSurface(renderer_, image.get()));
        glyph.box = {std::min(left, 0), -std::max(top, TTF_FontAscent(glyph.font)), image->w,
                     image->h};
    }
    return glyph;
}

template <typename Place>
float Typesetter::lay_out(std::string_view text, const TextStyle& style, Place place) {
    Face& face = face_for(style);
    const float tracking = std::round(style.tracking * style.size);
    float pen = 0;
    char32_t previous = 0;
    TTF_Font* previous_font = nullptr;
    while (!text.empty()) {
        std::string_view piece = take_piece(text);
        const Glyph& glyph = glyph_for(face, piece);
        const char32_t letter = take_letter(piece).value_or('?');
        if (glyph.font != nullptr && glyph.font == previous_font) {
            pen += static_cast<float>(TTF_GetFontKerningSizeGlyphs32(glyph.font, previous, letter));
        }
        place(glyph, pen);
        pen += static_cast<float>(glyph.advance) + (text.empty() ? 0 : tracking);
        previous = letter;
        previous_font = glyph.font;
    }
    return pen;
}

float Typesetter::width(std::string_view text, const TextStyle& style) {
    return lay_out(text, style, [](const Glyph&, float) {});
}

void Typesetter::draw(const Label& label) {
    const float before = label.align == Align::left ? 0 : label.align == Align::centre ? 0.5F : 1;
    const float left =
        label.position.x - (before > 0 ? before * width(label.text, label.style) : 0);
    const int baseline =
        static_cast<int>(std::lround(label.position.y + half_capital * label.style.size));
    lay_out(label.text, label.style, [&](const Glyph& glyph, float pen) {
        if (SDL_Texture* texture = glyph.texture.get()) {
            const SDL_Rect box{static_cast<int>(std::lround(left + pen)) + glyph.box.x,
                               baseline + glyph.box.y, glyph.box.w, glyph.box.h};
            SDL_SetTextureColorMod(texture, label.color.red, label.color.green, label.color.blue);
            SDL_SetTextureAlphaMod(texture, label.color.alpha);
            SDL_RenderCopy(renderer_, texture, nullptr, &box);
        }
    });
}

} // namespace flakfall
