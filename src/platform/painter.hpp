#pragma once

#include "draw/viewport.hpp"
#include "platform/shape_painter.hpp"
#include "platform/textures.hpp"
#include "platform/typesetter.hpp"

namespace flakfall {

/// Draws frames with one renderer, at whatever size its output has.
class Painter final : public TextMeasure {
public:
    explicit Painter(SDL_Renderer* renderer)
        : renderer_(renderer), textures_(renderer), typesetter_(renderer), shapes_(renderer) {}

    void use(const Media& media);

    /// While `resizing`, images are stretched from the textures at hand rather than drawn anew.
    void paint(const Frame& frame, bool resizing);

    Vec2 output_size() const;
    float width(std::string_view text, const TextStyle& style) override;

private:
    void paint(const DrawList& list, const Viewport& viewport);
    void paint_pixelated(const DrawList& list, const SDL_Rect& area);
    void draw(const Picture& picture, float scale, bool hard_edges);

    SDL_Renderer* renderer_;
    Textures textures_;
    Typesetter typesetter_;
    ShapePainter shapes_;
    Texture canvas_; ///< For a pixelated field.
    Vec2 canvas_size_;
    bool resizing_ = false;
};

} // namespace flakfall
