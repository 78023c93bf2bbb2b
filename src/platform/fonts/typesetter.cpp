#include "platform/fonts/typesetter.hpp"

#include "core/utf8.hpp"
#include "platform/fonts/font_search.hpp"
#include "platform/fonts/writing_systems.hpp"
#include "platform/os/host.hpp"

#include <algorithm>

namespace flakfall::platform {
namespace {

constexpr std::size_t most_faces = 64;  // Resizing the window leaves a face behind for every size.
constexpr std::size_t most_lines = 256; // Of one size and tracking.
constexpr int largest_size = 1000;
// Half a capital letter's height, as a share of the font size.
constexpr float half_capital = 0.33F;
constexpr int probe_size = 16;

/// Picks a plain system font as a fallback. Testing for é rules out symbol fonts.
MediaFile stand_in_font() {
    std::vector<MediaFile> files = all_system_fonts();
    std::stable_partition(files.begin(), files.end(), [](const MediaFile& file) {
        const std::string name = lower_case(to_utf8(file.path.stem()));
        return name.find("sans") != std::string::npos && name.find("mono") == std::string::npos;
    });
    for (const MediaFile& file : files) {
        if (const Font font{file, probe_size}; font.has('a') && font.has(U'é')) {
            return file;
        }
    }
    throw PlatformError("this machine has no font with Latin letters. Install the Play font "
                        "(fonts-play), or put a font in the assets' fonts/ folder and name it in "
                        "look.fonts.regular.");
}

} // namespace

void Typesetter::use(const Media& media) {
    std::vector<MediaFile> regular = find_fonts(media.regular_fonts);
    std::vector<MediaFile> bold = find_fonts(media.bold_fonts);
    if (regular.empty()) {
        regular.push_back(stand_in_font());
    }
    bold.insert(bold.end(), regular.begin(), regular.end());
    drop_all();
    regular_ = std::move(regular);
    bold_ = std::move(bold);
    searched_blocks_.clear();
}

bool Typesetter::awaits_font() {
    if (awaited_ && has_arrived(*awaited_)) {
        awaited_.reset();
        searched_blocks_.clear();
        drop_all();
        return true;
    }
    return awaited_.has_value();
}

Font Typesetter::open(const MediaFile& file, int size) {
    if (!has_arrived(file.path)) {
        awaited_ = file.path;
    }
    return {file, size};
}

void Typesetter::drop_all() {
    faces_.clear();
    atlas_.clear();
}

Typesetter::Face& Typesetter::face_for(const TextStyle& style) {
    const int size = std::clamp(static_cast<int>(std::lround(style.size)), 1, largest_size);
    if (faces_.size() > most_faces) {
        drop_all();
    }
    return faces_.try_emplace({style.bold, size}, Face{style.bold ? &bold_ : &regular_, size})
        .first->second;
}

bool Typesetter::add_font_with(char32_t letter) {
    constexpr char32_t block_size = 128;
    // Opening every font is slow, so a search that fails is not made again for the letters near by.
    if (!searched_blocks_.insert(letter / block_size).second) {
        return false;
    }
    for (const MediaFile& file : all_system_fonts()) {
        if (open(file, probe_size).has(letter) &&
            std::ranges::find(regular_, file) == regular_.end()) {
            regular_.push_back(file);
            bold_.push_back(file);
            searched_blocks_.erase(letter / block_size);
            return true;
        }
    }
    return false;
}

const Font* Typesetter::font_with(Face& face, char32_t letter) {
    for (std::size_t index = 0; index < face.files->size() || add_font_with(letter); ++index) {
        if (index == face.fonts.size()) {
            face.fonts.push_back(open((*face.files)[index], face.size));
        }
        if (face.fonts[index].has(letter)) {
            return &face.fonts[index];
        }
    }
    return nullptr;
}

const Typesetter::Glyph& Typesetter::glyph_for(Face& face, std::string_view piece) {
    if (const auto found = face.glyphs.find(piece); found != face.glyphs.end()) {
        return found->second;
    }
    Glyph& glyph = face.glyphs[std::string{piece}];
    std::string_view rest = piece;
    const char32_t letter = take_letter(rest).value_or('?');
    if (is_invisible(letter)) {
        return glyph;
    }
    glyph.font = letter < ' ' ? nullptr : font_with(face, letter);
    const Lettering drawn = glyph.font != nullptr ? glyph.font->draw(piece)
                            : letter < ' ' || is_space(letter) || awaited_
                                ? Lettering{.advance = face.size / 2}
                                : draw_missing_letters(piece, face.size);
    glyph.advance = drawn.advance;
    if (drawn.pixels) {
        glyph.cell = atlas_.add(*drawn.pixels);
        glyph.box = {drawn.corner.x, drawn.corner.y, drawn.pixels->w, drawn.pixels->h};
    }
    return glyph;
}

const Typesetter::Line& Typesetter::lay_out(std::string_view text, const TextStyle& style) {
    Face& face = face_for(style);
    const float tracking = std::round(style.tracking * style.size);
    auto& lines = face.lines[whole(tracking)];
    if (const auto known = lines.find(text); known != lines.end()) {
        return known->second;
    }
    if (lines.size() >= most_lines) {
        lines.clear();
    }
    Line& line = lines[std::string{text}];
    float& pen = line.width;
    char32_t previous = 0;
    const Font* previous_font = nullptr;
    while (!text.empty()) {
        std::string_view piece = take_piece(text);
        const Glyph& glyph = glyph_for(face, piece);
        const char32_t letter = take_letter(piece).value_or('?');
        if (glyph.font != nullptr && glyph.font == previous_font) {
            pen += static_cast<float>(glyph.font->kerning(previous, letter));
        }
        line.letters.emplace_back(&glyph, pen);
        pen += static_cast<float>(glyph.advance) + (text.empty() ? 0 : tracking);
        previous = letter;
        previous_font = glyph.font;
    }
    return line;
}

float Typesetter::width(std::string_view text, const TextStyle& style) {
    return lay_out(text, style).width;
}

void Typesetter::draw(const Label& label) {
    const float before = label.align == Align::left ? 0 : label.align == Align::centre ? 0.5F : 1;
    const Line& line = lay_out(label.text, label.style);
    const float left = label.position.x - before * line.width;
    const int baseline = whole(label.position.y + half_capital * label.style.size);
    for (const auto& [letter, pen] : line.letters) {
        const Glyph& glyph = *letter;
        if (SDL_Texture* texture = glyph.cell.page) {
            const SDL_Rect box{whole(left + pen) + glyph.box.x, baseline + glyph.box.y, glyph.box.w,
                               glyph.box.h};
            SDL_SetTextureColorMod(texture, label.color.red, label.color.green, label.color.blue);
            SDL_SetTextureAlphaMod(texture, label.color.alpha);
            SDL_RenderCopy(renderer_, texture, &glyph.cell.box, &box);
        }
    }
}

} // namespace flakfall::platform
