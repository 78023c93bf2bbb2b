#include "platform/audio/sound.hpp"

#include "platform/media/media_stream.hpp"

namespace flakfall::platform {

Samples decode_sound(const MediaFile& file) {
    // SDL_mixer would leave a file of no known kind open.
    const Stream stream = open_stream(file);
    const Owned<Mix_Chunk, Mix_FreeChunk> chunk{Mix_LoadWAV_RW(stream.get(), 0)};
    if (!chunk) {
        return {};
    }
    // SDL keeps all the room that it needed to convert a sound, which is twice what a copy takes.
    const auto* first = static_cast<const std::int16_t*>(static_cast<const void*>(chunk->abuf));
    return {first, first + chunk->alen / sizeof(std::int16_t)};
}

Music open_music(const MediaFile& file) {
    return Music{Mix_LoadMUS_RW(open_stream(file).release(), 1)};
}

} // namespace flakfall::platform
