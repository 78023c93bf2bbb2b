#include "platform/graphics/painter.hpp"

#include "core/hash.hpp"
#include "core/overloaded.hpp"
#include "platform/graphics/footprint.hpp"

#include <bit>
#include <utility>

namespace flakfall::platform {
namespace {

/// The software renderer makes a scaled copy of all of a picture, however little of it shows.
constexpr float largest_picture = 16'384;

Vec2 rounded(Vec2 point) {
    return {static_cast<float>(whole(point.x)), static_cast<float>(whole(point.y))};
}

SDL_Rect to_box(Rect area) {
    return {whole(area.corner.x), whole(area.corner.y), whole(area.size.x), whole(area.size.y)};
}

/// A picture that holds its size and is not turned is drawn on whole pixels.
bool snaps_to_pixels(const Picture& picture) {
    return picture.detail == Vec2{} && picture.rotation == 0;
}

/// The texture size for a picture. A turned picture gets double the pixels, or it would blur.
Vec2 texture_size(const Picture& picture, float scale) {
    return snaps_to_pixels(picture)   ? rounded(picture.size * scale)
           : picture.detail == Vec2{} ? picture.size * scale * 2
                                      : picture.detail * scale;
}

/// Sets a texture's filter only if it differs, because setting it calls into the graphics driver.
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
    changed_.forget();
}

void Painter::drop_textures() {
    textures_.drop_all();
    typesetter_.drop_all();
    shapes_.drop_textures();
    canvas_size_ = {};
    changed_.forget();
}

float Painter::grown(float text_size) const {
    constexpr float small_text = 13;
    constexpr float large_text = 32;
    return text_size + (text_scale_ - 1) * small_text *
                           clamp01((large_text - text_size) / (large_text - small_text));
}

SDL_Surface* Painter::surface() const {
    SDL_Window* window = software_ ? SDL_RenderGetWindow(renderer_) : nullptr;
    SDL_Surface* found = window != nullptr ? SDL_GetWindowSurface(window) : surface_;
    return found != nullptr && found->format->BytesPerPixel == 4 && found->format->Gloss == 0
               ? found
               : nullptr;
}

Vec2 Painter::output_size() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    return {static_cast<float>(width), static_cast<float>(height)};
}

float Painter::width(std::string_view text, const TextStyle& style) {
    const float scale = Viewport{overlay_size, output_size()}.scale();
    return typesetter_.width(text, {std::max(grown(style.size) * scale, least_text_), style.bold,
                                    style.tracking}) /
           scale;
}

float Painter::height(const TextStyle& style) {
    return least_text_ > 0 ? std::max(grown(style.size),
                                      least_text_ / Viewport{overlay_size, output_size()}.scale())
                           : grown(style.size);
}

void Painter::paint(const Frame& frame, TexturePolicy policy) {
    texture_policy_ = policy;
    shapes_.draw_on(surface());
    const Viewport viewport =
        Viewport::of_field(frame.field.size, frame.field_area, output_size(), frame.field.stretch);
    const SDL_Rect field = to_box(viewport.area());
    place(frame.field,
          frame.field.pixelated ? Viewport{frame.field.size, frame.field.size} : viewport, field_,
          flash_guard_.restraint());
    place(frame.overlay, Viewport{overlay_size, output_size()}, overlay_);
    for (const Rect area : areas_to_paint(frame, field)) {
        const SDL_Rect clip = to_box(area);
        SDL_SetRenderDrawColor(renderer_, frame.border.red, frame.border.green, frame.border.blue,
                               SDL_ALPHA_OPAQUE);
        if (area.size == output_size()) {
            SDL_RenderClear(renderer_);
        } else {
            SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_NONE);
            SDL_RenderFillRect(renderer_, &clip);
        }
        if (SDL_Rect within{}; frame.field.pixelated) {
            paint_pixelated(frame.field.size, field);
        } else if (SDL_IntersectRect(&clip, &field, &within) == SDL_TRUE) {
            SDL_RenderSetClipRect(renderer_, &within);
            paint(field_, area, false);
        }
        SDL_RenderSetClipRect(renderer_, &clip);
        paint(overlay_, area, false);
        SDL_RenderSetClipRect(renderer_, nullptr);
    }
    if (policy != TexturePolicy::stretch) {
        prepare_some(frame.upcoming, viewport.scale());
    }
    const float brightness =
        flash_guard_.brightness(frame, output_size(), [&](const Picture& picture) {
            return textures_.thumbnail(picture.image, picture.animation);
        });
    if (brightness < 1) {
        shapes_.draw(Panel{{{}, output_size()}, Color{0, 0, 0}.faded(1 - brightness)});
    }
    awaits_font_ = typesetter_.awaits_font();
    if (brightness < 1 || !is_sharp()) {
        changed_.forget();
    }
    textures_.end_frame();
}

void Painter::prepare_some(const std::vector<Picture>& upcoming, float scale) {
    constexpr int most_in_a_frame = 4;
    for (int count = 0; count < most_in_a_frame && !upcoming.empty(); ++count, ++next_upcoming_) {
        next_upcoming_ %= upcoming.size();
        const Picture& picture = upcoming[next_upcoming_];
        const Vec2 pixels = texture_size(picture, scale);
        textures_.learn(picture);
        if (!textures_.prepare(picture.image, whole(pixels.x), whole(pixels.y),
                               picture.animation)) {
            return;
        }
    }
}

std::vector<Rect> Painter::areas_to_paint(const Frame& frame, const SDL_Rect& field) {
    if (!keeps_pixels_ || frame.field.pixelated) {
        changed_.forget();
        return {{{}, output_size()}};
    }
    Hash backdrop;
    for (const int number :
         {field.x, field.y, field.w, field.h, std::bit_cast<int>(frame.border)}) {
        backdrop.add_whole(number);
    }
    changed_.begin(output_size(), backdrop.value());
    const Overloaded measure{
        [&](const Picture& picture) {
            const Textures::Sheet* sheet = sheet_for(picture);
            return footprint_of(
                picture, sheet != nullptr ? picture.animation.frame_among(sheet->delays) : 0);
        },
        [&](const Label& label) {
            return footprint_of(label, typesetter_.width(label.text, label.style));
        },
        [](const Veil&) { return Footprint{}; },
        [](const auto& shape) { return footprint_of(shape); },
    };
    for (std::vector<Placed>* list : {&field_, &overlay_}) {
        for (Placed& placed : *list) {
            const Footprint footprint = std::visit(measure, placed.item);
            placed.box = footprint.box;
            changed_.add(footprint.box, footprint.appearance);
        }
    }
    return changed_.finish();
}

void Painter::paint_pixelated(Vec2 size, const SDL_Rect& area) {
    if (std::exchange(canvas_size_, size) != size) {
        canvas_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                        whole(size.x), whole(size.y)));
        SDL_SetTextureScaleMode(canvas_.get(), SDL_ScaleModeNearest);
    }
    SDL_SetRenderTarget(renderer_, canvas_.get());
    shapes_.draw_on(nullptr);
    paint(field_, {{}, size}, true);
    shapes_.draw_on(surface());
    SDL_SetRenderTarget(renderer_, nullptr);
    SDL_RenderCopy(renderer_, canvas_.get(), nullptr, &area);
}

void Painter::place(const DrawList& list, const Viewport& viewport, std::vector<Placed>& placed,
                    FlashGuard::Restraint restraint) const {
    const float scale = viewport.scale();
    const auto at = [&](Vec2 point) { return viewport.to_pixels(point + list.offset); };
    const Overloaded in_pixels{
        [&](Picture picture) -> DrawItem {
            picture.position = at(picture.position);
            picture.size = picture.size * scale;
            picture.detail = picture.detail * scale;
            picture.rotation = picture.any_way_up && software_ ? 0 : picture.rotation;
            if (snaps_to_pixels(picture)) {
                picture.size = rounded(picture.size);
                const Vec2 pivot = std::exchange(picture.pivot, {});
                picture.position = rounded(
                    picture.position - Vec2{pivot.x * picture.size.x, pivot.y * picture.size.y});
            }
            return restraint.on(std::move(picture));
        },
        [&](const Stroke& line) -> DrawItem {
            return restraint.on(Stroke{at(line.from), at(line.to), line.width * scale, line.color,
                                       line.end_width * scale, line.end_color, line.blend,
                                       line.decoration});
        },
        [&](const Ring& ring) -> DrawItem {
            return Ring{at(ring.centre), ring.radius * scale, ring.width * scale, ring.color,
                        ring.degrees};
        },
        [&](Blob blob) -> DrawItem {
            blob.centre = at(blob.centre);
            blob.radius *= scale;
            return blob;
        },
        [&](Panel panel) -> DrawItem {
            panel.rect = {at(panel.rect.corner), panel.rect.size * scale};
            return panel;
        },
        [&](Label label) -> DrawItem {
            label.position = at(label.position);
            label.style.size = std::max(grown(label.style.size) * scale, least_text_);
            return label;
        },
        [&](const Veil& veil) -> DrawItem {
            return Panel{{{}, output_size()}, veil.color};
        },
    };
    placed.clear();
    for (const DrawItem& item : list.items) {
        placed.push_back({std::visit(in_pixels, item)});
    }
}

void Painter::paint(const std::vector<Placed>& list, Rect area, bool pixelated) {
    const Overloaded draw_item{
        [&](const Picture& picture) { draw(picture, pixelated || picture.hard_edges); },
        [&](const Stroke& line) {
            if (pixelated && !is_beam(line)) {
                shapes_.draw_hairline(line.from, line.to, line.color);
            } else {
                shapes_.draw(line);
            }
        },
        [&](const Label& label) { typesetter_.draw(label); },
        [](const Veil&) {},
        [&](const auto& shape) { shapes_.draw(shape); },
    };
    for (const Placed& placed : list) {
        if (!placed.box || placed.box->overlaps(area)) {
            std::visit(draw_item, placed.item);
        }
    }
}

const Textures::Sheet* Painter::sheet_for(const Picture& picture) {
    const Vec2 wanted = texture_size(picture, 1);
    const Vec2 size = picture.size;
    if (picture.tint.alpha == 0 || std::min(size.x, size.y) < 0.5F ||
        std::max({size.x, size.y, wanted.x, wanted.y}) > largest_picture) {
        return nullptr;
    }
    textures_.learn(picture);
    return textures_.find(picture.image, whole(wanted.x / picture.part.size.x),
                          whole(wanted.y / picture.part.size.y), texture_policy_,
                          picture.animation);
}

void Painter::draw(const Picture& picture, bool hard_edges) {
    const bool snaps = snaps_to_pixels(picture);
    const Vec2 size = picture.size;
    const Rect& part = picture.part;
    const Textures::Sheet* sheet = sheet_for(picture);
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
        (renders_on_cpu_ && (picture.decoration > 0 || (snaps && size == Vec2{across, down})));
    set_filter(texture, rough ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderCopyExF(renderer_, texture, entire ? nullptr : &cell, &area, picture.rotation,
                      &centre, picture.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

} // namespace flakfall::platform
