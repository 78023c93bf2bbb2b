#pragma once

#include "core/animation.hpp"
#include "draw/flash_guard.hpp"
#include "draw/media.hpp"
#include "platform/graphics/texture_policy.hpp"
#include "platform/sdl.hpp"

#include <future>
#include <tuple>
#include <vector>

namespace flakfall::platform {

/// Each image as a texture, at each size at which it is drawn.
class Textures {
public:
    struct Sheet {
        std::vector<Texture> frames;
        std::vector<float> delays;
        int width = 0; ///< The image's width in pixels, without the margin.
        int height = 0;
        int margin = 0; ///< Clear pixels all round, which give turned pictures smooth edges.
        bool opaque = false;
        std::int64_t last_used = 0;
    };

    explicit Textures(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// Drops the textures of files that have changed.
    void use(const MediaFiles& images);

    /// Makes the image of a picture that is drawn from a landform known, until it has long been
    /// unused. Does nothing for other pictures.
    void learn(const Picture& picture);

    /// An image's textures for a size in pixels, made as `policy` says. Null if the image is
    /// unknown or cannot be loaded, or is a large sheet that the other thread is still drawing.
    const Sheet* find(Name image, int width, int height, TexturePolicy policy,
                      const Animation& layout = {});

    /// Whether `find` gave a texture of another size in the frame that ended last.
    bool stretched_any() const { return last_stretched_ == frame_ - 1; }

    /// Has a background thread draw an image at this size, unless the texture exists. Returns false
    /// if that thread is busy.
    bool prepare(Name image, int width, int height, const Animation& layout);

    /// An image's thumbnail, for the flash guard. Null if the image has not been drawn.
    const Thumbnail* thumbnail(Name image, const Animation& animation = {}) const;

    std::int64_t pixels_held() const;
    void drop_all() { sheets_.clear(); }

    /// Collects what the background thread has drawn, and now and then drops textures that have
    /// long been unused.
    void end_frame();

private:
    /// An image, and the cells that it is cut into.
    struct Cut {
        Name image;
        int frames = 1;
        int columns = 0;

        friend auto operator<=>(const Cut&, const Cut&) = default;
    };
    using Key = std::tuple<Cut, int, int>;

    struct Miniature {
        std::vector<Thumbnail> frames;
        std::vector<float> delays;
        int pixels = 0; ///< The pixel count of the rendering that the thumbnails come from.
    };

    /// The parts of a `Sheet` that can be made without a renderer. `surfaces` is empty if the image
    /// cannot be loaded.
    struct Drawn {
        Sheet sheet;
        std::vector<Surface> surfaces;
        std::vector<Thumbnail> thumbnails;
    };

    static Key key_of(Name image, int width, int height, const Animation& layout);
    static Drawn draw(const std::string& bytes, const Key& key);
    /// Draws a known image that has no texture of this size, or borrows another size if `policy`
    /// allows.
    std::map<Key, Sheet>::iterator draw_or_borrow(Name image, int width, int height,
                                                  TexturePolicy policy, const Animation& layout);
    std::map<Key, Sheet>::iterator keep(const Key& key, Drawn drawn);
    /// Drops the textures that have been unused longest, until `pixels` more are within the limit.
    /// Those on the screen stay.
    void make_room(std::int64_t pixels);
    void drop_textures_of(Name image);
    void forget_old_landforms();

    SDL_Renderer* renderer_;
    /// Each image's file and bytes. Files are read at once, so that one later saved broken is still
    /// drawn.
    std::map<Name, std::pair<MediaFile, std::string>> images_;
    /// The frame in which each landform's image was last asked for.
    std::map<Name, std::int64_t> landforms_;
    std::map<Key, Sheet> sheets_;
    /// Each image's thumbnails, made from its largest rendering so far, because a tiny one is a
    /// blur.
    std::map<Cut, Miniature> thumbnails_;
    std::int64_t frame_ = 0;
    std::optional<std::int64_t> last_stretched_;
    Key preparing_;
    std::future<Drawn> prepared_;
};

} // namespace flakfall::platform
