#include "platform/graphics/textures.hpp"

#include "draw/landform.hpp"
#include "platform/images/image_file.hpp"
#include "platform/images/image_scaling.hpp"
#include "platform/os/host.hpp"

#include <algorithm>

namespace flakfall::platform {
namespace {

constexpr int largest_texture = 4096;
constexpr std::int64_t frames_kept = 600;
constexpr std::int64_t pixels_kept = 4'000'000;
// All textures together may hold as many pixels as this many windows, each of at least 1280 x 720.
constexpr std::int64_t most_windows = 10;
constexpr std::int64_t least_window = std::int64_t{1280} * 720;
constexpr std::int64_t pixels_drawn_at_once = 300'000; // A sky of this size takes about a frame.
constexpr int draft_ratio = 4;

bool is_opaque(const SDL_Surface& image) {
    for (int y = 0; y < image.h; ++y) {
        for (int x = 0; x < image.w; ++x) {
            if (pixel_at(image, x, y).a < SDL_ALPHA_OPAQUE) {
                return false;
            }
        }
    }
    return true;
}

/// Makes a thumbnail in which each pixel is the mean of 4 x 4 samples.
Thumbnail thumbnail_of(const SDL_Surface& image) {
    constexpr int side = 4 * Thumbnail::side;
    const Surface samples = make_surface(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            pixel_at(*samples, x, y) = pixel_at(image, (2 * x + 1) * image.w / (2 * side),
                                                (2 * y + 1) * image.h / (2 * side));
        }
    }
    const Surface small = shrunk(*samples, Thumbnail::side, Thumbnail::side);
    Thumbnail thumbnail;
    int place = 0;
    for (Color& color : thumbnail.pixels) {
        const SDL_Color pixel = pixel_at(*small, place % Thumbnail::side, place / Thumbnail::side);
        color = {pixel.r, pixel.g, pixel.b, pixel.a};
        ++place;
    }
    return thumbnail;
}

} // namespace

void Textures::use(const MediaFiles& images) {
    for (const auto& [name, file] : images) {
        if (const auto held = images_.find(name);
            held != images_.end() && held->second.first == file) {
            continue;
        }
        try {
            images_[name] = {file, read_image_file(file)};
        } catch (const PlatformError&) {
            continue; // The file has changed since the data was loaded; the next load reports it.
        }
        prepared_ = {};
        drop_textures_of(name);
    }
}

void Textures::drop_textures_of(Name image) {
    std::erase_if(thumbnails_, [&](const auto& entry) { return entry.first.image == image; });
    std::erase_if(sheets_,
                  [&](const auto& entry) { return std::get<Cut>(entry.first).image == image; });
}

void Textures::learn(const Picture& picture) {
    if (picture.landform && landforms_.insert_or_assign(picture.image, frame_).second) {
        images_[picture.image].second = svg_of(*picture.landform);
    }
}

void Textures::forget_old_landforms() {
    std::erase_if(landforms_, [&](const auto& entry) {
        const bool is_old = entry.second + frames_kept < frame_;
        if (is_old) {
            images_.erase(entry.first);
            drop_textures_of(entry.first);
        }
        return is_old;
    });
}

const Textures::Sheet* Textures::find(Name image, int width, int height, TexturePolicy policy,
                                      const Animation& layout) {
    const Key wanted = key_of(image, width, height, layout);
    auto found = sheets_.find(wanted);
    if (found == sheets_.end()) {
        if (!images_.contains(image)) {
            return nullptr;
        }
        found = draw_or_borrow(image, width, height, policy, layout);
    }
    if (found == sheets_.end()) {
        last_stretched_ = frame_;
        return nullptr;
    }
    if (found->first != wanted) {
        last_stretched_ = frame_;
    }
    found->second.last_used = frame_;
    return !found->second.frames.empty() ? &found->second : nullptr;
}

std::map<Textures::Key, Textures::Sheet>::iterator
Textures::draw_or_borrow(Name image, int width, int height, TexturePolicy policy,
                         const Animation& layout) {
    const bool drafts = policy != TexturePolicy::wait &&
                        std::int64_t{width} * height * layout.frames > pixels_drawn_at_once;
    if (drafts && policy == TexturePolicy::draft) {
        prepare(image, width, height, layout);
    }
    if (drafts || policy == TexturePolicy::stretch) {
        const Key widest = key_of(image, largest_texture, largest_texture, layout);
        const auto beyond = sheets_.upper_bound(widest);
        if (beyond != sheets_.begin() &&
            std::get<Cut>(std::prev(beyond)->first) == std::get<Cut>(widest)) {
            return std::prev(beyond); // The image's widest texture.
        }
    }
    if (drafts && policy == TexturePolicy::draft && layout.frames > 1) {
        return sheets_.end(); // A sheet's draft would take as long to decode as the sheet itself.
    }
    const int ratio = drafts ? draft_ratio : 1;
    const Key key = key_of(image, width / ratio, height / ratio, layout);
    return keep(key, draw(images_.at(image).second, key));
}

const Thumbnail* Textures::thumbnail(Name image, const Animation& animation) const {
    const auto found = thumbnails_.find({image, animation.frames, animation.columns});
    return found != thumbnails_.end()
               ? &found->second.frames[animation.frame_among(found->second.delays)]
               : nullptr;
}

Textures::Key Textures::key_of(Name image, int width, int height, const Animation& layout) {
    return {{image, layout.frames, layout.columns},
            std::clamp(width, 1, largest_texture),
            std::clamp(height, 1, largest_texture)};
}

Textures::Drawn Textures::draw(const std::string& bytes, const Key& key) {
    const auto& [cut, width, height] = key;
    try {
        ImageFrames frames = load_frames(bytes, width, height, {cut.frames, cut.columns});
        const bool opaque = std::ranges::all_of(
            frames.surfaces, [](const Surface& frame) { return is_opaque(*frame); });
        const SDL_Surface& first = *frames.surfaces.front();
        Drawn drawn{
            {{}, std::move(frames.delays), first.w, first.h, opaque ? 0 : 1, opaque}, {}, {}};
        for (Surface& frame : frames.surfaces) {
            drawn.thumbnails.push_back(thumbnail_of(*frame));
            drawn.surfaces.push_back(opaque ? std::move(frame) : with_clear_margin(*frame));
        }
        return drawn;
    } catch (const PlatformError&) {
        return {}; // Only a file that the data does not name gets here unchecked.
    }
}

std::map<Textures::Key, Textures::Sheet>::iterator Textures::keep(const Key& key, Drawn drawn) {
    make_room(std::int64_t{drawn.sheet.width} * drawn.sheet.height * std::ssize(drawn.surfaces));
    for (const Surface& surface : drawn.surfaces) {
        drawn.sheet.frames.emplace_back(SDL_CreateTextureFromSurface(renderer_, surface.get()));
    }
    if (const int pixels = drawn.sheet.width * drawn.sheet.height; pixels > 0) {
        if (Miniature& held = thumbnails_[std::get<Cut>(key)]; pixels >= held.pixels) {
            held = {std::move(drawn.thumbnails), drawn.sheet.delays, pixels};
        }
    }
    drawn.sheet.last_used = frame_;
    return sheets_.emplace(key, std::move(drawn.sheet)).first;
}

std::int64_t Textures::pixels_held() const {
    std::int64_t pixels = 0;
    for (const auto& [key, sheet] : sheets_) {
        pixels += std::int64_t{sheet.width} * sheet.height * std::ssize(sheet.frames);
    }
    return pixels;
}

void Textures::make_room(std::int64_t pixels) {
    SDL_Point window{};
    SDL_GetRendererOutputSize(renderer_, &window.x, &window.y);
    const std::int64_t most =
        most_windows * std::max(std::int64_t{window.x} * window.y, least_window);
    while (!sheets_.empty() && pixels_held() + pixels > most) {
        const auto oldest = std::ranges::min_element(
            sheets_, {}, [](const auto& entry) { return entry.second.last_used; });
        if (oldest->second.last_used >= frame_ - 1) {
            return;
        }
        sheets_.erase(oldest);
    }
}

bool Textures::prepare(Name image, int width, int height, const Animation& layout) {
    const Key key = key_of(image, width, height, layout);
    if (const auto found = sheets_.find(key); found != sheets_.end()) {
        found->second.last_used = frame_;
    } else if (prepared_.valid()) {
        return false;
    } else if (const auto file = images_.find(image); file != images_.end()) {
        preparing_ = key;
        prepared_ = std::async(in_background(), draw, file->second.second, key);
    }
    return true;
}

void Textures::end_frame() {
    if (prepared_.valid() &&
        prepared_.wait_for(std::chrono::seconds{0}) != std::future_status::timeout) {
        keep(preparing_, prepared_.get());
    }
    if (++frame_ % frames_kept != 0) {
        return;
    }
    forget_old_landforms();
    if (pixels_held() > pixels_kept) {
        std::erase_if(sheets_, [&](const auto& entry) {
            return entry.second.last_used + frames_kept < frame_;
        });
    }
}

} // namespace flakfall::platform
