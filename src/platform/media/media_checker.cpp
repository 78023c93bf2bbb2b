#include "platform/media/media_checker.hpp"

#include "platform/fonts/font.hpp"
#include "platform/images/image_file.hpp"
#include "platform/media/media_error.hpp"
#include "platform/media/media_stream.hpp"
#include "platform/os/host.hpp"
#include "platform/sdl.hpp"

#include <thread>

namespace flakfall::platform {
namespace {

const std::thread::id main_thread = std::this_thread::get_id();

void try_font(const MediaFile& file) {
    if (file.bytes == 0 && !host_abilities().shows_files) {
        return; // An empty file stands in for a font until one of its letters is needed.
    }
    const FontLibrary library;
    if (!Font{file, 16}.is_open()) {
        fail_with_sdl_error("it is damaged, or not a font");
    }
}

} // namespace

MediaVerdict MediaChecker::operator()(MediaKind kind, const MediaFile& file) {
    const std::scoped_lock lock{mutex_};
    Trial& trial = trials_[file.path];
    if (trial.file != file) {
        trial = {file, try_loading(kind, file)};
        if (std::this_thread::get_id() != main_thread) {
            SDL_TLSCleanup(); // SDL frees the error messages only of threads that it has started.
        }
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
            return {};
        }
        return {.seconds = speaker_.check(kind, file)};
    } catch (const MediaError& error) {
        return {Flaw{error.what(), error.fix}};
    } catch (const PlatformError& error) {
        return {Flaw{error.what()}};
    }
}

} // namespace flakfall::platform
