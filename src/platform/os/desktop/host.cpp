#include "platform/os/host.hpp"

#include "platform/files/file_url.hpp"
#include "platform/sdl.hpp"

namespace flakfall::platform {

namespace {

void paste_clipboard() {
    SDL_Event event{};
    event.type = SDL_DROPTEXT;
    event.drop.file = SDL_GetClipboardText(); // The window frees it, as it does any dropped text.
    if (SDL_PushEvent(&event) != 1) {
        SDL_free(event.drop.file);
    }
}

} // namespace

const HostAbilities& host_abilities() {
    static const HostAbilities abilities{
        .copy = [](const std::string& text) { SDL_SetClipboardText(text.c_str()); },
        .ask_for_paste = paste_clipboard,
        .open_folder =
            [](const std::filesystem::path& folder) {
                return SDL_OpenURL(file_url(folder).c_str()) == 0;
            }};
    return abilities;
}

std::launch in_background() {
    return std::launch::async;
}

void run_frames(std::function<bool()> frame, std::function<void()> /*handle_events*/) {
    while (frame()) {
    }
}

bool has_arrived(const std::filesystem::path& /*file*/) {
    return true;
}

void set_host_fullscreen(SDL_Window* window, bool fullscreen) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void take_host_events(std::deque<WindowEvent>& /*events*/) {}

void set_host_sample_rate(int /*rate*/) {}

int sound_buffer_frames() {
    return 512;
}

} // namespace flakfall::platform
