#include "platform/files/file_url.hpp"

#include <fmt/format.h>

#include <cctype>
#include <string_view>

namespace flakfall::platform {

std::string file_url(const std::filesystem::path& path) {
    // MinGW's library takes \\server\share for a folder of the current drive.
    const bool names_host = path.u8string().starts_with(u8R"(\\)");
    const std::u8string text = names_host ? u8"//" + path.relative_path().generic_u8string()
                                          : std::filesystem::absolute(path).generic_u8string();
    // A path on Windows begins with a drive, as in C:/Users, or with a host, as in //server/share.
    std::string url = text.starts_with(u8"//")  ? "file:"
                      : text.starts_with(u8'/') ? "file://"
                                                : "file:///";
    for (const unsigned char byte : text) {
        const auto letter = static_cast<char>(byte);
        const bool is_plain = byte >= 0x80 || std::isalnum(byte) != 0 ||
                              std::string_view{"/:-._~"}.find(letter) != std::string_view::npos;
        url += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return url;
}

} // namespace flakfall::platform
