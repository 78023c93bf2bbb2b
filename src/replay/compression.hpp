#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace flakfall {

/// Packs bytes as a zlib stream, which has a checksum.
std::string compressed(std::string_view bytes);

/// Unpacks the zlib stream at the start of `packed`. Nothing if the stream is damaged or cut off,
/// or holds more than `most_bytes`.
std::optional<std::string> decompressed(std::string_view packed, std::size_t most_bytes);

} // namespace flakfall
