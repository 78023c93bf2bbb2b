#include "platform/graphics/screenshot.hpp"

#include "core/utf8.hpp"
#include "platform/graphics/painter.hpp"
#include "platform/images/image_file.hpp"
#include "platform/images/image_scaling.hpp"

#include <SDL_image.h>

namespace flakfall::platform {

void save_screenshot(const std::filesystem::path& path, const Media& media,
                     const std::function<void(TextMeasure&, Frame&)>& compose) {
    // The software renderer places pictures on whole pixels, so it draws at twice the size.
    const auto width = static_cast<int>(overlay_size.x);
    const auto height = static_cast<int>(overlay_size.y);
    const Surface canvas = make_surface(2 * width, 2 * height);
    const Renderer renderer{SDL_CreateSoftwareRenderer(canvas.get())};
    if (!renderer) {
        fail_with_sdl_error("the screenshot cannot be drawn");
    }
    Painter painter{renderer.get(), canvas.get()};
    painter.use(media);
    Frame frame;
    compose(painter, frame);
    painter.paint(frame, TexturePolicy::wait);
    SDL_RenderFlush(renderer.get());
    const Surface picture{
        SDL_ConvertSurfaceFormat(shrunk(*canvas, width, height).get(), SDL_PIXELFORMAT_RGB24, 0)};
    start_image_decoders();
    if (!picture || IMG_SavePNG(picture.get(), to_utf8(path).c_str()) != 0) {
        throw PlatformError(to_utf8(path) + " cannot be written. Check that its folder exists, "
                                            "and that you may write there.");
    }
}

} // namespace flakfall::platform
