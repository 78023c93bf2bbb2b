#include "platform/os/host.hpp"

#include "core/utf8.hpp"
#include "platform/input/controls.hpp"

#include <sys/file.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <exception>

// These functions are defined in page_calls.js.
extern "C" {
void page_download(const char* name, const char* bytes, std::size_t size);
void page_ask_for_file();
void page_copy(const char* text);
void page_ask_for_paste();
void page_open_manual();
void page_want_file(const char* path);
void page_link_prefix(char* prefix, std::size_t room);
void page_set_fullscreen(bool fullscreen);
void page_confirm_saves();
bool page_try_lock(int descriptor);
bool page_can_rumble();
bool page_is_touched();
void page_rumble(float heavy, float light, float seconds);
void page_set_sample_rate(int rate);
void page_run_frames();
void page_fail(const char* message);
}
#include "platform/files/files.hpp"
#include "platform/window/page_trouble.hpp"

namespace flakfall::platform {
namespace {

std::function<bool()> next_frame;
std::function<void()> event_handler;
std::deque<WindowEvent> page_events;

std::string link_prefix() {
    std::array<char, 2048> prefix{};
    page_link_prefix(prefix.data(), prefix.size());
    return prefix.data();
}

/// Runs `work`, and passes any exception's message to the page, which could not read it otherwise.
bool reporting_failure(const std::function<bool()>& work) {
    try {
        return work();
    } catch (const std::exception& error) {
        page_fail(error.what());
        return false;
    }
}

} // namespace

// The entry points that the page calls.
extern "C" {

[[gnu::used]] bool game_frame() {
    return reporting_failure(next_frame);
}

[[gnu::used]] bool game_handle_events() {
    return reporting_failure([] {
        event_handler();
        return true;
    });
}

[[gnu::used]] void game_side_button(bool is_forward, bool is_down, float x, float y) {
    const Button button = is_forward ? Button::forward : Button::back;
    page_events.push_back(is_down ? WindowEvent{PointerPressed{{x, y}, button}}
                                  : Released{control_of(button)});
}

[[gnu::used]] void game_save_asked() {
    page_events.emplace_back(SaveAsked{});
}

[[gnu::used]] void game_saves_confirmed(bool are_stored) {
    page_events.emplace_back(SavesConfirmed{are_stored});
}

[[gnu::used]] void game_saves_changed(bool include_mods) {
    page_events.emplace_back(SavesChanged{include_mods});
}

[[gnu::used]] void game_file_dropped(const char* name) {
    page_events.emplace_back(FileDropped{to_path(name)});
}

/// The text is in a file, as it may be too long for the stack that an argument would be put on.
[[gnu::used]] void game_text_pasted(const char* file) {
    page_events.emplace_back(TextPasted{read_file(file, 1).value_or("")});
}

[[gnu::used]] void game_trouble(const char* kind, const char* file) {
    page_events.emplace_back(page_trouble(kind, file));
}

[[gnu::used]] void game_fullscreen_changed(bool fullscreen) {
    page_events.emplace_back(FullscreenChanged{fullscreen});
}

[[gnu::used]] void game_focus_lost() {
    page_events.emplace_back(FocusLost{});
}
}

/// Replaces Emscripten's `flock`, which locks nothing. A page cannot wait, so only the locks that
/// are tried keep other tabs out; the page merges what two tabs write at once.
extern "C" int flock(int descriptor, int operation) {
    if ((operation & LOCK_NB) == 0 || page_try_lock(descriptor)) {
        return 0;
    }
    errno = EWOULDBLOCK;
    return -1;
}

const HostAbilities& host_abilities() {
    static const HostAbilities abilities{
        .quits = false,
        .shows_files = false,
        .paces_frames = false,
        .starts_in_fullscreen = false,
        .rumbles = page_can_rumble(),
        .is_touched = page_is_touched(),
        .rumble = [](Rumble rumble) { page_rumble(rumble.heavy, rumble.light, rumble.seconds); },
        .confirm_saves = page_confirm_saves,
        .download =
            [](const std::string& name, std::string_view bytes) {
                page_download(name.c_str(), bytes.data(), bytes.size());
            },
        .ask_for_file = page_ask_for_file,
        .copy = [](const std::string& text) { page_copy(text.c_str()); },
        .ask_for_paste = page_ask_for_paste,
        .link_prefix = link_prefix(),
        .open_manual = page_open_manual};
    return abilities;
}

/// Threads would need HTTP headers that a static host may not send.
std::launch in_background() {
    return std::launch::deferred;
}

void run_frames(std::function<bool()> frame, std::function<void()> handle_events) {
    next_frame = std::move(frame);
    event_handler = std::move(handle_events);
    page_run_frames();
}

/// An empty file stands in for an asset until it is downloaded.
bool has_arrived(const std::filesystem::path& file) {
    std::error_code error;
    const bool is_here = std::filesystem::file_size(file, error) > 0;
    if (!is_here) {
        page_want_file(to_utf8(file).c_str());
    }
    return is_here;
}

/// Asks the page, because SDL's own fullscreen would stop the canvas from following the window.
void set_host_fullscreen(SDL_Window* /*window*/, bool fullscreen) {
    page_set_fullscreen(fullscreen);
}

void take_host_events(std::deque<WindowEvent>& events) {
    std::ranges::move(page_events, std::back_inserter(events));
    page_events.clear();
}

void set_host_sample_rate(int rate) {
    page_set_sample_rate(rate);
}

/// Sound is mixed between frames, and must last through a slow one.
int sound_buffer_frames() {
    return 2048;
}

} // namespace flakfall::platform
