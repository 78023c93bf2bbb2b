#pragma once

#include "platform/input/rumble.hpp"
#include "platform/window/window_event.hpp"

#include <deque>
#include <filesystem>
#include <functional>
#include <future>

// What the game runs in: a desktop, or a page in a browser.

struct SDL_Window;

namespace flakfall::platform {

struct HostAbilities {
    bool quits = true;
    bool shows_files =
        true; ///< Whether the player can reach the game's files, and change them while it runs.
    bool paces_frames = true; ///< If not, the host asks for each frame, and none may wait.
    bool starts_in_fullscreen = true;
    bool rumbles = true;
    std::function<void(Rumble)> rumble{}; ///< For a host on which SDL cannot shake the pads.
    /// For a host that stores files some time after they are written. Asks whether all are stored;
    /// the answer arrives as a `SavesConfirmed`.
    std::function<void()> confirm_saves{};
    /// Whether files reach the player, and come from them, by these two.
    std::function<void(const std::string& name, std::string_view bytes)> download{};
    std::function<void()> ask_for_file{}; ///< It arrives as a `FileDropped`.
    /// In a file manager. It says whether one could be started.
    std::function<bool(const std::filesystem::path&)> open_folder{};
};

const HostAbilities& host_abilities();

/// For `std::async`: on another thread if there are any, or else when the result is asked for.
std::launch in_background();

/// Calls `frame` until it gives false. A browser does so after this has returned. It also calls
/// `handle_events` between frames, as it opens a file chooser or goes fullscreen only during a
/// press.
void run_frames(std::function<bool()> frame, std::function<void()> handle_events);

/// False while a file of the assets is still being downloaded.
bool has_arrived(const std::filesystem::path& file);

void set_host_fullscreen(SDL_Window* window, bool fullscreen);

/// Adds those that do not come through SDL.
void take_host_events(std::deque<WindowEvent>& events);

/// Call it before the sound device is opened, so that the host need not resample.
void set_host_sample_rate(int rate);

/// How many samples a channel the sound device takes at a time.
int sound_buffer_frames();

} // namespace flakfall::platform
