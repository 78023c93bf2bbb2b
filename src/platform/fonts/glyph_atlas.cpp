#include "platform/fonts/glyph_atlas.hpp"

namespace flakfall::platform {
namespace {

constexpr int usual_page_side = 512;
constexpr Uint32 page_format = SDL_PIXELFORMAT_ARGB8888;

} // namespace

GlyphAtlas::Cell GlyphAtlas::add(SDL_Surface& pixels) {
    if (row_.w + pixels.w > page_size_.x) {
        row_ = {0, row_.y + row_.h, 0, 0};
    }
    if (pages_.empty() || pixels.w > page_size_.x || row_.y + pixels.h > page_size_.y) {
        page_size_ = {std::max(pixels.w, usual_page_side), std::max(pixels.h, usual_page_side)};
        row_ = {};
        pages_.emplace_back(SDL_CreateTexture(renderer_, page_format, SDL_TEXTUREACCESS_STATIC,
                                              page_size_.x, page_size_.y));
        SDL_SetTextureBlendMode(pages_.back().get(), SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(pages_.back().get(), SDL_ScaleModeNearest);
    }
    const Cell cell{pages_.back().get(), {row_.w, row_.y, pixels.w, pixels.h}};
    row_.w += pixels.w;
    row_.h = std::max(row_.h, pixels.h);
    const Surface converted{SDL_ConvertSurfaceFormat(&pixels, page_format, 0)};
    const bool is_kept = converted && SDL_UpdateTexture(cell.page, &cell.box, converted->pixels,
                                                        converted->pitch) == 0;
    return is_kept ? cell : Cell{};
}

} // namespace flakfall::platform
