#pragma once

#include "draw/viewport.hpp"
#include "platform/renderer_kind.hpp"
#include "platform/shape_painter.hpp"
#include "platform/textures.hpp"
#include "platform/typesetter.hpp"

namespace flakfall {

/// Draws frames with one renderer, at whatever size its output has.
class Painter final : public TextMeasure {
public:
    explicit Painter(SDL_Renderer* renderer)
        : renderer_(renderer), textures_(renderer), typesetter_(renderer), shapes_(renderer),
          on_processor_(draws_on_processor(renderer)), software_(is_software(renderer)) {}

    void use(const Media& media);

    void paint(const Frame& frame, TexturePolicy policy);
    /// Whether the last frame had every image at its true size.
    bool is_sharp() const { return !textures_.stretched_any(); }

    /// After the renderer has lost them. They are made again as they are needed.
    void drop_textures();
    void set_text_scale(float scale) { text_scale_ = scale; }

    Vec2 output_size() const;
    bool on_processor() const { return on_processor_; }
    float width(std::string_view text, const TextStyle& style) override;

private:
    void paint(const DrawList& list, const Viewport& viewport);
    void paint_pixelated(const DrawList& list, const SDL_Rect& area);
    void draw(const Picture& picture, float scale, bool hard_edges);

    float grown(float text_size) const;

    SDL_Renderer* renderer_;
    Textures textures_;
    Typesetter typesetter_;
    ShapePainter shapes_;
    bool on_processor_;
    bool software_;
    Texture canvas_; ///< For a pixelated field.
    Vec2 canvas_size_;
    FlashGuard flash_guard_;
    float text_scale_ = 1;
    TexturePolicy texture_policy_ = TexturePolicy::wait;
};

} // namespace flakfall
