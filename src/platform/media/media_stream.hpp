#pragma once

#include "core/utf8.hpp"
#include "draw/media.hpp"
#include "platform/sdl.hpp"

namespace flakfall::platform {

using Stream = Owned<SDL_RWops, SDL_RWclose>;

/// A stream over bytes in memory, which must outlive the stream.
inline Stream stream_of(std::string_view bytes) {
    return Stream{SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))};
}

/// Opens a media file as a stream; null on failure. A copy of `file` must outlive the stream.
inline Stream open_stream(const MediaFile& file) {
    return file.unzipped ? stream_of(*file.unzipped)
                         : Stream{SDL_RWFromFile(to_utf8(file.path).c_str(), "rb")};
}

} // namespace flakfall::platform
