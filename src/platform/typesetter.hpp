#pragma once

#include "draw/draw_list.hpp"
#include "draw/media.hpp"
#include "platform/sdl.hpp"

#include <SDL_ttf.h>

#include <mutex>
#include <set>

namespace flakfall {

/// Keeps SDL_ttf running for as long as it lives.
class FontLibrary {
public:
    FontLibrary() {
        const std::scoped_lock lock{turns};
        if (TTF_Init() != 0) {
            fail_with_sdl_error("text cannot be drawn");
        }
    }
    FontLibrary(const FontLibrary&) = delete;
    FontLibrary& operator=(const FontLibrary&) = delete;
    ~FontLibrary() {
        const std::scoped_lock lock{turns};
        TTF_Quit();
    }

private:
    static inline std::mutex
        turns; ///< Data is checked on one thread while the window opens on another.
};

using Font = Owned<TTF_Font, TTF_CloseFont>;

/// Measures and draws text, a cached letter at a time. Sizes and positions are in pixels.
class Typesetter {
public:
    explicit Typesetter(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// Throws a `PlatformError`, and changes nothing, if none of the fonts is on this machine.
    void use(const Media& media);

    void drop_all() { faces_.clear(); }

    float width(std::string_view text, const TextStyle& style);
    void draw(const Label& label);

private:
    struct Glyph {
        TTF_Font* font = nullptr;
        Texture texture{};
        SDL_Rect box{}; ///< From the pen on the baseline.
        int advance = 0;
    };

    /// The fonts of one weight at one size. Each is opened when a letter first needs it.
    struct Face {
        const std::vector<std::filesystem::path>* files = nullptr;
        int size = 0;
        std::vector<Font> fonts{};
        std::map<std::string, Glyph, std::less<>>
            glyphs{}; ///< By letter, or by joined run of letters.
    };

    Face& face_for(const TextStyle& style);
    TTF_Font* font_with(Face& face, char32_t letter);
    /// Adds a system font that has the letter to the lists, if there is one.
    bool add_font_with(char32_t letter);
    const Glyph& glyph_for(Face& face, std::string_view piece);

    /// Calls `place(glyph, x)` for each letter, and gives the width.
    template <typename Place>
    float lay_out(std::string_view text, const TextStyle& style, Place place);

    FontLibrary library_;
    SDL_Renderer* renderer_;
    std::vector<std::filesystem::path> regular_;
    std::vector<std::filesystem::path> bold_;
    std::map<std::pair<bool, int>, Face> faces_;
    std::set<char32_t> searched_blocks_;
};

} // namespace flakfall
