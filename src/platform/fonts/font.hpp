#pragma once

#include "draw/media.hpp"
#include "platform/sdl.hpp"

#include <SDL_ttf.h>

#include <mutex>
#include <string_view>

namespace flakfall::platform {

/// Keeps SDL_ttf running for as long as it lives.
class FontLibrary {
public:
    FontLibrary();
    FontLibrary(const FontLibrary&) = delete;
    FontLibrary& operator=(const FontLibrary&) = delete;
    ~FontLibrary();

private:
    /// Guards SDL_ttf's start and stop: data is checked on one thread while the window opens on
    /// another.
    static inline std::mutex turns;
};

/// A letter, or a joined run of them, in white. The pixels are null if nothing shows.
struct Lettering {
    Surface pixels{};
    SDL_Point corner{}; ///< The top left corner, relative to the pen on the baseline.
    int advance = 0;
};

/// One font file at one size in pixels. If the file cannot be opened, it has no letters.
class Font {
public:
    Font(MediaFile file, int size);

    bool is_open() const { return handle_ != nullptr; }
    /// Whether the font can draw a letter. A glyph that is listed but blank does not count.
    bool has(char32_t letter) const;
    int kerning(char32_t first, char32_t second) const;
    /// Renders a piece of text from `take_piece`. The font must have the piece's first letter.
    Lettering draw(std::string_view piece) const;

private:
    MediaFile file_;
    Owned<TTF_Font, TTF_CloseFont> handle_;
    float scale_ = 1; ///< Below 1 for a bitmap font, such as emoji, whose one size is too large.
};

/// Draws a box for each letter of a piece that no font has.
Lettering draw_missing_letters(std::string_view piece, int size);

} // namespace flakfall::platform
