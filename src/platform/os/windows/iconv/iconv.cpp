#include <iconv.h>
#include <windows.h>

#include <string>

struct IconvSource {
    std::string encoding;
};

namespace {

/// The first character of `bytes` in UTF-16, and how many bytes it takes: 0 if they are invalid.
std::pair<std::wstring, std::size_t> first_letter(const IconvSource& source,
                                                  std::string_view bytes) {
    if (source.encoding == "CP1252") {
        wchar_t letter = 0;
        MultiByteToWideChar(1252, 0, bytes.data(), 1, &letter, 1);
        // Windows gives control codes for the five bytes that have no meaning.
        return {{letter}, letter >= 0x80 && letter < 0xa0 ? 0U : 1U};
    }
    const std::size_t high = source.encoding == "UTF-16BE" ? 0 : 1;
    std::wstring units;
    for (;
         bytes.size() >= 2 && (units.empty() || (units.size() == 1 && IS_HIGH_SURROGATE(units[0])));
         bytes.remove_prefix(2)) {
        units += MAKEWORD(bytes[1 - high], bytes[high]);
    }
    return {units, 2 * units.size()};
}

} // namespace

iconv_t iconv_open(const char* /*to*/, const char* from) {
    return new IconvSource{from};
}

std::size_t iconv(iconv_t source, char** in, std::size_t* in_left, char** out, std::size_t* room) {
    while (*in_left > 0) {
        const auto [letter, taken] = first_letter(*source, {*in, *in_left});
        const int made = taken == 0
                             ? 0
                             : WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, letter.data(),
                                                   static_cast<int>(letter.size()), *out,
                                                   static_cast<int>(*room), nullptr, nullptr);
        if (made == 0) {
            return static_cast<std::size_t>(-1);
        }
        *in += taken;
        *in_left -= taken;
        *out += made;
        *room -= static_cast<std::size_t>(made);
    }
    return 0;
}

int iconv_close(iconv_t source) {
    delete source;
    return 0;
}
