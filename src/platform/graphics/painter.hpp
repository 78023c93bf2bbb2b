#pragma once

#include "draw/viewport.hpp"
#include "platform/fonts/typesetter.hpp"
#include "platform/graphics/changed_areas.hpp"
#include "platform/graphics/renderer_kind.hpp"
#include "platform/graphics/shape_painter.hpp"
#include "platform/graphics/textures.hpp"

#include <optional>
#include <vector>

namespace flakfall::platform {

/// Draws frames with one renderer, at whatever size its output has.
class Painter final : public TextMeasure {
public:
    /// `surface` is what the renderer draws on, if it has no window.
    explicit Painter(SDL_Renderer* renderer, SDL_Surface* surface = nullptr)
        : renderer_(renderer), surface_(surface), textures_(renderer), typesetter_(renderer),
          shapes_(renderer), renders_on_cpu_(is_cpu_renderer(renderer)),
          software_(is_software(renderer)) {}

    void use(const Media& media);

    void paint(const Frame& frame, TexturePolicy policy);
    /// Whether the last frame had every image at its true size.
    bool is_sharp() const { return !textures_.stretched_any() && !awaits_font_; }

    /// Drops every texture, after the renderer has lost them. Each is made again when needed.
    void drop_textures();
    void set_text_scale(float scale) { text_scale_ = scale; }
    void set_least_text(float pixels) { least_text_ = pixels; }

    /// Makes the software renderer paint the next frame whole, and after that only what has
    /// changed.
    void keep_pixels() {
        keeps_pixels_ = software_;
        changed_.forget();
    }

    Vec2 output_size() const;
    bool renders_on_cpu() const { return renders_on_cpu_; }
    float width(std::string_view text, const TextStyle& style) override;
    float height(const TextStyle& style) override;

private:
    /// A draw item converted to pixels.
    struct Placed {
        DrawItem item;
        std::optional<Rect> box{}; ///< The item's bounds, known only while `keeps_pixels_`.
    };

    void place(const DrawList& list, const Viewport& viewport, std::vector<Placed>& placed,
               FlashGuard::Restraint restraint = {}) const;
    /// Prefetches textures for a few upcoming pictures each frame, cycling through the list.
    void prepare_some(const std::vector<Picture>& upcoming, float scale);
    std::vector<Rect> areas_to_paint(const Frame& frame, const SDL_Rect& field);
    void paint(const std::vector<Placed>& list, Rect area, bool pixelated);
    void paint_pixelated(Vec2 size, const SDL_Rect& area);
    const Textures::Sheet* sheet_for(const Picture& picture);
    void draw(const Picture& picture, bool hard_edges);

    float grown(float text_size) const;
    /// What a software renderer draws on, if that has a byte for each channel; otherwise null.
    SDL_Surface* surface() const;

    SDL_Renderer* renderer_;
    SDL_Surface* surface_;
    Textures textures_;
    Typesetter typesetter_;
    ShapePainter shapes_;
    bool renders_on_cpu_;
    bool software_;
    bool keeps_pixels_ = false;
    ChangedAreas changed_;
    std::vector<Placed> field_;
    std::vector<Placed> overlay_;
    std::size_t next_upcoming_ = 0;
    Texture canvas_; ///< The render target of a pixelated field.
    Vec2 canvas_size_;
    FlashGuard flash_guard_;
    float text_scale_ = 1;
    float least_text_ = 0;
    bool awaits_font_ = false;
    TexturePolicy texture_policy_ = TexturePolicy::wait;
};

} // namespace flakfall::platform
