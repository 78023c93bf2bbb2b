#pragma once

#include "content/read/reader.hpp"
#include "draw/look.hpp"

namespace flakfall {

/// Reads the `look`, `effect`, `fire`, `picture` and `palette` tables.
Look read_look(Reader& reader);

/// Collects the files behind the names of images, sounds, music and fonts, and reads the `piece`
/// table.
Media gather_media(Reader& reader, const FontNames& fonts);

} // namespace flakfall
