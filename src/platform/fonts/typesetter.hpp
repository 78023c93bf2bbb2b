#pragma once

#include "draw/draw_list.hpp"
#include "draw/media.hpp"
#include "platform/fonts/font.hpp"
#include "platform/fonts/glyph_atlas.hpp"

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace flakfall::platform {

/// Measures and draws text, a cached letter at a time. Sizes and positions are in pixels.
class Typesetter {
public:
    explicit Typesetter(SDL_Renderer* renderer) : renderer_(renderer), atlas_(renderer) {}

    /// Switches to the fonts in `media`, or to a system font if none of them is found. Throws a
    /// `PlatformError`, and changes nothing, if the machine has no usable font.
    void use(const Media& media);

    void drop_all();

    /// Whether text must be drawn again, as a font that it needs is being downloaded or has just
    /// arrived. Until then, its letters are blank.
    bool awaits_font();

    float width(std::string_view text, const TextStyle& style);
    void draw(const Label& label);

private:
    struct Glyph {
        const Font* font = nullptr;
        GlyphAtlas::Cell cell{};
        SDL_Rect box{}; ///< Relative to the pen on the baseline.
        int advance = 0;
    };

    /// A text that has been laid out: each letter, and the pen's place at it.
    struct Line {
        std::vector<std::pair<const Glyph*, float>> letters{};
        float width = 0;
    };

    /// The fonts of one weight at one size. Each is opened when a letter first needs it.
    struct Face {
        const std::vector<MediaFile>* files = nullptr;
        int size = 0;
        std::deque<Font> fonts{};
        /// By letter, or by joined run of letters.
        std::map<std::string, Glyph, std::less<>> glyphs{};
        /// The texts lately used, by their tracking in pixels.
        std::map<int, std::map<std::string, Line, std::less<>>> lines{};
    };

    Font open(const MediaFile& file, int size);
    Face& face_for(const TextStyle& style);
    /// The face's first font that has a letter; null if none has.
    const Font* font_with(Face& face, char32_t letter);
    /// Adds a system font that has the letter to the lists, if there is one.
    bool add_font_with(char32_t letter);
    const Glyph& glyph_for(Face& face, std::string_view piece);

    /// The result is valid until the next call.
    const Line& lay_out(std::string_view text, const TextStyle& style);

    FontLibrary library_;
    SDL_Renderer* renderer_;
    GlyphAtlas atlas_;
    std::vector<MediaFile> regular_;
    std::vector<MediaFile> bold_;
    std::map<std::pair<bool, int>, Face> faces_;
    std::set<char32_t> searched_blocks_;
    std::optional<std::filesystem::path> awaited_;
};

} // namespace flakfall::platform
