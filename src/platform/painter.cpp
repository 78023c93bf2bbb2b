#include "platform/painter.hpp"

#include "core/overloaded.hpp"

namespace flakfall {
namespace {

/// The software renderer makes a scaled copy of all of a picture, however little of it shows.
constexpr float largest_picture = 16'384;

int whole(float pixels) {
    return static_cast<int>(std::lround(pixels));
}

Vec2 rounded(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

} // namespace

void Painter::use(const Media& media) {
    typesetter_.use(media);
    textures_.use(media.images);
}

Vec2 Painter::output_size() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    return {static_cast<float>(width), static_cast<float>(height)};
}

float Painter::width(std::string_view text, const TextStyle& style) {
    const float scale = Viewport{overlay_size, output_size()}.scale();
    return typesetter_.width(text, {style.size * scale, style.bold, style.tracking}) / scale;
}

void Painter::paint(const Frame& frame, bool resizing) {
    resizing_ = resizing;
    SDL_SetRenderDrawColor(renderer_, frame.border.red, frame.border.green, frame.border.blue,
                           SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_);
    const Viewport viewport = Viewport::of_field(frame.field.size, frame.field_area, output_size());
    const Rect field = viewport.area();
    const SDL_Rect clip{whole(field.corner.x), whole(field.corner.y), whole(field.size.x),
                        whole(field.size.y)};
    SDL_RenderSetClipRect(renderer_, &clip);
    paint(frame.field, viewport);
    SDL_RenderSetClipRect(renderer_, nullptr);
    paint(frame.overlay, Viewport{overlay_size, output_size()});
    textures_.end_frame();
}

void Painter::paint(const DrawList& list, const Viewport& viewport) {
    const float scale = viewport.scale();
    const auto at = [&](Vec2 point) { return viewport.to_pixels(point + list.offset); };
    const Overloaded draw_item{
        [&](Picture picture) {
            picture.position = at(picture.position);
            draw(picture, scale);
        },
        [&](const Stroke& line) {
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
            label.style.size *= scale;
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

void Painter::draw(const Picture& picture, float scale) {
    const bool steady = picture.detail == Vec2{};
    const bool snaps = steady && picture.rotation == 0;
    const Vec2 size = snaps ? rounded(picture.size * scale) : picture.size * scale;
    // Turning a picture blurs it, unless its texture has pixels to spare.
    const Vec2 wanted = !steady ? picture.detail * scale : snaps ? size : size * 2;
    if (picture.tint.alpha == 0 || std::min(size.x, size.y) < 0.5F ||
        std::max({size.x, size.y, wanted.x, wanted.y}) > largest_picture) {
        return;
    }
    const Textures::Sheet* sheet =
        textures_.find(picture.image, whole(wanted.x), whole(wanted.y), resizing_);
    if (sheet == nullptr) {
        return;
    }
    const Vec2 margin = Vec2{size.x / static_cast<float>(sheet->width),
                             size.y / static_cast<float>(sheet->height)} *
                        static_cast<float>(sheet->margin);
    const Vec2 pivot = Vec2{picture.pivot.x * size.x, picture.pivot.y * size.y} + margin;
    const Vec2 corner = snaps ? rounded(picture.position - pivot) : picture.position - pivot;
    const SDL_FRect area{corner.x, corner.y, size.x + 2 * margin.x, size.y + 2 * margin.y};
    const SDL_FPoint centre{pivot.x, pivot.y};

    SDL_Texture* texture = sheet->texture.get();
    const bool covers = sheet->opaque && snaps && picture.blend == Blend::normal &&
                        picture.tint.alpha == SDL_ALPHA_OPAQUE;
    SDL_SetTextureBlendMode(texture, covers ? SDL_BLENDMODE_NONE : to_sdl(picture.blend));
    SDL_SetTextureColorMod(texture, picture.tint.red, picture.tint.green, picture.tint.blue);
    SDL_SetTextureAlphaMod(texture, picture.tint.alpha);
    SDL_RenderCopyExF(renderer_, texture, nullptr, &area, picture.rotation, &centre,
                      picture.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

} // namespace flakfall
