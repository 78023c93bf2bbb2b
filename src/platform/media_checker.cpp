#include "platform/media_checker.hpp"

#include "platform/font.hpp"
#include "platform/image_file.hpp"
#include "platform/media_stream.hpp"

namespace flakfall {
namespace {

void try_font(const MediaFile& file) {
    const FontLibrary library;
    if (!Font{file, 16}.is_open()) {
        fail_with_sdl_error("it is damaged, or not a font");
    }
}

/// SDL_mixer can decode one whole, and cannot stream it.
bool is_adpcm_wav(const MediaFile& file) {
    std::string start(1024, '\0');
    if (const Stream stream = open_stream(file)) {
        SDL_RWread(stream.get(), start.data(), 1, start.size());
    }
    constexpr char microsofts = 0x02;
    constexpr char imas = 0x11;
    const std::size_t chunk = start.find("fmt ");
    return start.starts_with("RIFF") && chunk < start.size() - 8 &&
           (start[chunk + 8] == microsofts || start[chunk + 8] == imas);
}

} // namespace

MediaVerdict MediaChecker::operator()(MediaKind kind, const MediaFile& file) {
    Trial& trial = trials_[file.path];
    if (trial.file != file) {
        trial = {file, try_loading(kind, file)};
    }
    return trial.verdict;
}

MediaVerdict MediaChecker::try_loading(MediaKind kind, const MediaFile& file) {
    try {
        if (kind == MediaKind::image) {
            return {.omissions = try_image(read_image_file(file))};
        }
        if (kind == MediaKind::font) {
            try_font(file);
        } else if (const std::optional<std::string> fault = speaker_.check(kind, file)) {
            return {kind == MediaKind::music && is_adpcm_wav(file)
                        ? Flaw{"it is a WAV compressed with ADPCM, which cannot be played as music",
                               "Save it as Ogg, as MP3, or as a WAV of 16-bit PCM."}
                        : Flaw{*fault}};
        }
        return {};
    } catch (const PlatformError& error) {
        return {Flaw{error.what()}};
    }
}

} // namespace flakfall
