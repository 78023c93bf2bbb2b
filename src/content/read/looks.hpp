#pragma once

#include "content/read/reader.hpp"
#include "draw/look.hpp"

namespace flakfall {

/// The `look`, `effect` and `palette` tables.
Look read_look(Reader& reader);

/// The files behind the names of images, sounds and fonts.
Media gather_media(Reader& reader, const FontNames& fonts);

} // namespace flakfall
