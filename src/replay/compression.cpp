#include "replay/compression.hpp"

#include "core/expect.hpp"

#include <zlib.h>

namespace flakfall {
namespace {

const Bytef* as_bytes(std::string_view text) {
    return static_cast<const Bytef*>(static_cast<const void*>(text.data()));
}

Bytef* as_room(std::string& text) {
    return static_cast<Bytef*>(static_cast<void*>(text.data()));
}

} // namespace

std::string compressed(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    expect(compress(as_room(packed), &size, as_bytes(bytes), static_cast<uLong>(bytes.size())) ==
               Z_OK,
           "compressed: zlib has no memory");
    packed.resize(size);
    return packed;
}

std::optional<std::string> decompressed(std::string_view packed, std::size_t most_bytes) {
    std::string bytes(most_bytes, '\0');
    auto size = static_cast<uLongf>(most_bytes);
    if (uncompress(as_room(bytes), &size, as_bytes(packed), static_cast<uLong>(packed.size())) !=
        Z_OK) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

} // namespace flakfall
