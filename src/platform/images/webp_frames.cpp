#include "platform/images/image_frames.hpp"
#include "platform/images/image_limits.hpp"

#include <webp/demux.h>

#include <cstring>
#include <utility>

namespace flakfall::platform {

void decode_webp(std::string_view bytes, const FrameTaker& take) {
    const WebPData data{static_cast<const std::uint8_t*>(static_cast<const void*>(bytes.data())),
                        bytes.size()};
    const Owned<WebPAnimDecoder, WebPAnimDecoderDelete> decoder{WebPAnimDecoderNew(&data, nullptr)};
    WebPAnimInfo info{};
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 || info.frame_count == 0) {
        throw PlatformError("it is damaged or cut off");
    }
    refuse_large_image({info.canvas_width, info.canvas_height}, info.frame_count);
    for (int began = 0, ends = 0; WebPAnimDecoderHasMoreFrames(decoder.get()) != 0; began = ends) {
        std::uint8_t* pixels = nullptr;
        if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &ends) == 0) {
            throw PlatformError("it is damaged or cut off");
        }
        Surface frame =
            make_surface(static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height));
        std::memcpy(frame->pixels, pixels,
                    sizeof(SDL_Color) * info.canvas_width * info.canvas_height);
        if (!take(std::move(frame), ends - began)) {
            return;
        }
    }
}

} // namespace flakfall::platform
