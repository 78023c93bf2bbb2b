#include "platform/media_checker.hpp"

#include "platform/font.hpp"
#include "platform/image_file.hpp"

namespace flakfall {
namespace {

constexpr int trial_size = 16;

void try_font(const MediaFile& file) {
    const FontLibrary library;
    if (!Font{file.path, trial_size}.is_open()) {
        fail_with_sdl_error("it is damaged, or not a font");
    }
}

} // namespace

std::optional<std::string> MediaChecker::operator()(MediaKind kind, const MediaFile& file) {
    Verdict& verdict = verdicts_[file.path];
    if (verdict.file != file) {
        verdict = {file, try_loading(kind, file)};
    }
    return verdict.fault;
}

std::optional<std::string> MediaChecker::try_loading(MediaKind kind, const MediaFile& file) {
    try {
        if (kind == MediaKind::image) {
            load_frames(read_image_file(file.path), trial_size, trial_size, {});
        } else if (kind == MediaKind::font) {
            try_font(file);
        } else {
            return speaker_.check(kind, file);
        }
        return std::nullopt;
    } catch (const PlatformError& error) {
        return error.what();
    }
}

} // namespace flakfall
