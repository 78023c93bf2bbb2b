#include "platform/host.hpp"

#include "core/utf8.hpp"

#include <algorithm>
#include <exception>

// In page_calls.js.
extern "C" {
void page_download(const char* name, const char* bytes, std::size_t size);
void page_ask_for_file();
void page_set_fullscreen(bool fullscreen);
void page_run_frames();
void page_fail(const char* message);
}

namespace flakfall {
namespace {

std::function<bool()> next_frame;
std::deque<WindowEvent> page_events;

} // namespace

// The page calls these.
extern "C" {

[[gnu::used]] bool game_frame() {
    try {
        return next_frame();
    } catch (const std::exception& error) {
        page_fail(error.what());
        return false;
    }
}

[[gnu::used]] void game_file_dropped(const char* name) {
    page_events.emplace_back(FileDropped{to_path(name)});
}

[[gnu::used]] void game_trouble(const char* message) {
    page_events.emplace_back(Trouble{message});
}

[[gnu::used]] void game_fullscreen_changed(bool fullscreen) {
    page_events.emplace_back(FullscreenChanged{fullscreen});
}

[[gnu::used]] void game_focus_lost() {
    page_events.emplace_back(FocusLost{});
}
}

const Abilities& host_abilities() {
    static const Abilities abilities{.quits = false,
                                     .shows_files = false,
                                     .paces_frames = false,
                                     .starts_in_fullscreen = false,
                                     .download =
                                         [](const std::string& name, std::string_view bytes) {
                                             page_download(name.c_str(), bytes.data(),
                                                           bytes.size());
                                         },
                                     .ask_for_file = page_ask_for_file};
    return abilities;
}

/// Threads would need headers that a static host may not send.
std::launch in_background() {
    return std::launch::deferred;
}

void run_frames(std::function<bool()> frame) {
    next_frame = std::move(frame);
    page_run_frames();
}

/// An empty file keeps its place until then.
bool has_arrived(const std::filesystem::path& file) {
    std::error_code error;
    return std::filesystem::file_size(file, error) > 0;
}

/// SDL's way would stop the canvas from following the window.
void set_host_fullscreen(SDL_Window* /*window*/, bool fullscreen) {
    page_set_fullscreen(fullscreen);
}

void take_host_events(std::deque<WindowEvent>& events) {
    std::ranges::move(page_events, std::back_inserter(events));
    page_events.clear();
}

/// Sound is mixed between frames, and must last through a slow one.
int sound_buffer_frames() {
    return 2048;
}

} // namespace flakfall
