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
        int width = 0; ///< Of the image, without the margin.
        int height = 0;
        int margin = 0; ///< Clear pixels all round, which give turned pictures smooth edges.
        bool opaque = false;
        std::int64_t last_used = 0;
    };

    explicit Textures(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// Drops the textures of files that have changed.
    void use(const MediaFiles& images);

    /// Null if there is no such image or it cannot be loaded.
    const Sheet* find(Name image, int width, int height, TexturePolicy policy,
                      const Animation& layout = {});

    /// Whether `find` gave a texture of another size in the frame that ended last.
    bool stretched_any() const { return last_stretched_ == frame_ - 1; }

    /// Has another thread draw the image at this size, unless it is there. False if that thread is
    /// busy.
    bool prepare(Name image, int width, int height, const Animation& layout);

    /// Null for an image that has not been drawn.
    const Thumbnail* thumbnail(Name image, const Animation& animation = {}) const;

    void drop_all() { sheets_.clear(); }

    /// Now and then drops the textures that have not been drawn for long.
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
        int pixels = 0; ///< Of the drawing that it was made from.
    };

    /// All of a sheet that needs no renderer. It has no surfaces if the image cannot be loaded.
    struct Drawn {
        Sheet sheet;
        std::vector<Surface> surfaces;
        std::vector<Thumbnail> thumbnails;
    };

    static Key key_of(Name image, int width, int height, const Animation& layout);
    static Drawn draw(const std::string& bytes, const Key& key);
    /// For an image that exists, but not yet at this size.
    std::map<Key, Sheet>::iterator draw_or_borrow(Name image, int width, int height,
                                                  TexturePolicy policy, const Animation& layout);
    std::map<Key, Sheet>::iterator keep(const Key& key, Drawn drawn);

    SDL_Renderer* renderer_;
    /// The files are read at once, so that one which is later saved broken is still drawn.
    std::map<Name, std::pair<MediaFile, std::string>> images_;
    std::map<Key, Sheet> sheets_;
    /// Each is of the largest drawing so far: a tiny one is a blur.
    std::map<Cut, Miniature> thumbnails_;
    std::int64_t frame_ = 0;
    std::optional<std::int64_t> last_stretched_;
    Key preparing_;
    std::future<Drawn> prepared_;
};

} // namespace flakfall::platform
