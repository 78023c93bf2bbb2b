#include "platform/painter.hpp"

#include "core/overloaded.hpp"

#include <utility>

namespace flakfall {
namespace {

/// The software renderer makes a scaled copy of all of a picture, however little of it shows.
constexpr float largest_picture = 16'384;

Vec2 rounded(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

/// A picture that holds its size and is not turned is drawn on whole pixels.
bool snaps_to_pixels(const Picture& picture) {
    return picture.detail == Vec2{} && picture.rotation == 0;
}

/// Turning a picture blurs it, unless its texture has pixels to spare.
Vec2 texture_size(const Picture& picture, float scale) {
    return snaps_to_pixels(picture)   ? rounded(picture.size * scale)
           : picture.detail == Vec2{} ? picture.size * scale * 2
                                      : picture.detail * scale;
}

/// Setting it is a call into the graphics driver, so that is only done when it changes.
void set_filter(SDL_Texture* texture, SDL_ScaleMode wanted) {
    SDL_ScaleMode current = wanted;
    SDL_GetTextureScaleMode(texture, &current);
    if (current != wanted) {
        SDL_SetTextureScaleMode(texture, wanted);
    }
}

} // namespace

void Painter::use(const Media& media) {
    typesetter_.use(media);
    textures_.use(media.images);
}

void Painter::drop_textures() {
    textures_.drop_all();
    typesetter_.drop_all();
    canvas_size_ = {};
}

float Painter::grown(float text_size) const {
    constexpr float small_text = 13;
    constexpr float large_text = 32;
    return text_size + (text_scale_ - 1) * small_text *
                           clamp01((large_text - text_size) / (large_text - small_text));
}

Vec2 Painter::output_size() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    return {static_cast<float>(width), static_cast<float>(height)};
}

float Painter::width(std::string_view text, const TextStyle& style) {
    const float scale = Viewport{overlay_size, output_size()}.scale();
    return typesetter_.width(text, {grown(style.size) * scale, style.bold, style.tracking}) / scale;
}

void Painter::paint(const Frame& frame, TexturePolicy policy) {
    texture_policy_ = policy;
    SDL_SetRenderDrawColor(renderer_, frame.border.red, frame.border.green, frame.border.blue,
                           SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_);
    const Viewport viewport =
        Viewport::of_field(frame.field.size, frame.field_area, output_size(), frame.field.stretch);
    const Rect field = viewport.area();
    const SDL_Rect clip{whole(field.corner.x), whole(field.corner.y), whole(field.size.x),
                        whole(field.size.y)};
    if (frame.field.pixelated) {
        paint_pixelated(frame.field, clip);
    } else {
        SDL_RenderSetClipRect(renderer_, &clip);
        paint(frame.field, viewport);
        SDL_RenderSetClipRect(renderer_, nullptr);
    }
    paint(frame.overlay, Viewport{overlay_size, output_size()});
    if (policy != TexturePolicy::stretch) {
        for (const Picture& picture : frame.upcoming) {
            const Vec2 pixels = texture_size(picture, viewport.scale());
            textures_.prepare(picture.image, whole(pixels.x), whole(pixels.y), picture.animation);
        }
    }
    const float brightness =
        flash_guard_.brightness(frame, output_size(), [&](const Picture& picture) {
            return textures_.thumbnail(picture.image, picture.animation);
        });
    if (brightness < 1) {
        shapes_.draw(Panel{{{}, output_size()}, Color{0, 0, 0}.faded(1 - brightness)});
    }
    textures_.end_frame();
}

void Painter::paint_pixelated(const DrawList& list, const SDL_Rect& area) {
    if (std::exchange(canvas_size_, list.size) != list.size) {
        canvas_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                        whole(list.size.x), whole(list.size.y)));
        SDL_SetTextureScaleMode(canvas_.get(), SDL_ScaleModeNearest);
    }
    SDL_SetRenderTarget(renderer_, canvas_.get());
    paint(list, Viewport{list.size, list.size});
    SDL_SetRenderTarget(renderer_, nullptr);
    SDL_RenderCopy(renderer_, canvas_.get(), nullptr, &area);
}

void Painter::paint(const DrawList& list, const Viewport& viewport) {
    const float scale = viewport.scale();
    const auto at = [&](Vec2 point) { return viewport.to_pixels(point + list.offset); };
    const Overloaded draw_item{
        [&](Picture picture) {
            picture.position = at(picture.position);
            picture.rotation = picture.any_way_up && software_ ? 0 : picture.rotation;
            draw(picture, scale, list.pixelated || picture.hard_edges);
        },
        [&](const Stroke& line) {
            if (list.pixelated) {
                shapes_.draw_hairline(at(line.from), at(line.to), line.color);
                return;
            }
            shapes_.draw(Stroke{at(line.from), at(line.to), line.width * scale, line.color,
                                line.end_width * scale, line.end_color, line.blend});
        },
        [&](const Ring& ring) {
            shapes_.draw(Ring{at(ring.centre), ring.radius * scale, ring.width * scale, ring.color,
                              ring.degrees});
        },
        [&](Panel panel) {
            panel.rect = {at(panel.rect.corner), panel.rect.size * scale};
            shapes_.draw(panel);
        },
        [&](Label label) {
            label.position = at(label.position);
            label.style.size = grown(label.style.size) * scale;
            typesetter_.draw(label);
        },
        [&](const Veil& veil) {
            shapes_.draw(Panel{{{}, output_size()}, veil.color});
        },
    };
    for (const DrawItem& item : list.items) {
        std::visit(draw_item, item);
    }
}

void Painter::draw(const Picture& picture, float scale, bool hard_edges) {
    const bool snaps = snaps_to_pixels(picture);
    const Vec2 wanted = texture_size(picture, scale);
    const Vec2 size = snaps ? wanted : picture.size * scale;
    if (picture.tint.alpha == 0 || std::min(size.x, size.y) < 0.5F ||
        std::max({size.x, size.y, wanted.x, wanted.y}) > largest_picture) {
        return;
    }
    const Rect& part = picture.part;
    const Textures::Sheet* sheet =
        textures_.find(picture.image, whole(wanted.x / part.size.x), whole(wanted.y / part.size.y),
                       texture_policy_, picture.animation);
    if (sheet == nullptr) {
        return;
    }
    const bool entire = part.size == Vec2{1, 1};
    const auto across = static_cast<float>(sheet->width);
    const auto down = static_cast<float>(sheet->height);
    const SDL_Rect cell{sheet->margin + whole(part.corner.x * across),
                        sheet->margin + whole(part.corner.y * down), whole(part.size.x * across),
                        whole(part.size.y * down)};
    const Vec2 margin =
        Vec2{size.x / across, size.y / down} * static_cast<float>(entire ? sheet->margin : 0);
    const Vec2 pivot = Vec2{picture.pivot.x * size.x, picture.pivot.y * size.y} + margin;
    const Vec2 corner = snaps ? rounded(picture.position - pivot) : picture.position - pivot;
    const SDL_FRect area{corner.x, corner.y, size.x + 2 * margin.x, size.y + 2 * margin.y};
    const SDL_FPoint centre{pivot.x, pivot.y};

    SDL_Texture* texture = sheet->frames[picture.animation.frame_among(sheet->delays)].get();
    const bool covers = sheet->opaque && snaps && picture.blend == Blend::normal &&
                        picture.tint.alpha == SDL_ALPHA_OPAQUE;
    SDL_SetTextureBlendMode(texture, covers ? SDL_BLENDMODE_NONE : to_sdl(picture.blend));
    SDL_SetTextureColorMod(texture, picture.tint.red, picture.tint.green, picture.tint.blue);
    SDL_SetTextureAlphaMod(texture, picture.tint.alpha);
    // Smoothing is the slowest part of drawing on the processor, and decoration is soft already.
    const bool rough =
        hard_edges ||
        (on_processor_ && (picture.decoration > 0 || (snaps && size == Vec2{across, down})));
    set_filter(texture, rough ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderCopyExF(renderer_, texture, entire ? nullptr : &cell, &area, picture.rotation,
                      &centre, picture.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

} // namespace flakfall
