#pragma once

#include "platform/sdl.hpp"

#include <vector>

namespace flakfall::platform {

/// Keeps many letters on one texture, so that the renderer draws a line of them in one go.
class GlyphAtlas {
public:
    struct Cell {
        SDL_Texture* page = nullptr; ///< Null if the renderer had no room.
        SDL_Rect box{};
    };

    explicit GlyphAtlas(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// Copies a glyph into the atlas. The cell is valid until `clear`.
    Cell add(SDL_Surface& pixels);
    void clear() { pages_.clear(); }

private:
    SDL_Renderer* renderer_;
    std::vector<Texture> pages_;
    SDL_Point page_size_{}; ///< The size of the last page, which is the one being filled.
    SDL_Rect row_{};        ///< The filled part of the last page's last row.
};

} // namespace flakfall::platform
