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
    /// Whether the player can reach the game's files, and change them while it runs.
    bool shows_files = true;
    /// Whether the game times its own frames. If not, the host asks for each frame, and none may
    /// wait.
    bool paces_frames = true;
    bool starts_in_fullscreen = true;
    bool rumbles = true;
    bool is_touched = false;              ///< Whether the player is expected to begin with fingers.
    std::function<void(Rumble)> rumble{}; ///< Rumbles the pads, on a host where SDL cannot.
    /// Asks whether all written files are stored, on a host that stores them some time later. The
    /// answer arrives as a `SavesConfirmed`.
    std::function<void()> confirm_saves{};
    /// Hands the player a file as a download, on a host where they cannot reach the game's files.
    std::function<void(const std::string& name, std::string_view bytes)> download{};
    /// Opens a file chooser. The chosen file arrives as a `FileDropped`.
    std::function<void()> ask_for_file{};
    /// Puts text on the clipboard.
    std::function<void(const std::string&)> copy{};
    /// Asks for the clipboard's text, which arrives as a `TextPasted`.
    std::function<void()> ask_for_paste{};
    /// What a share code follows in a link, on a host that has an address.
    std::string link_prefix{};
    /// Shows the manual, on a host that has it as pages.
    std::function<void()> open_manual{};
    /// Opens a folder in a file manager, and returns whether one could be started.
    std::function<bool(const std::filesystem::path&)> open_folder{};
};

const HostAbilities& host_abilities();

/// The launch policy for `std::async`: another thread if the host has threads, and otherwise
/// deferred.
std::launch in_background();

/// Calls `frame` until it gives false. A browser does so after this has returned. It also calls
/// `handle_events` between frames, as it opens a file chooser or goes fullscreen only during a
/// press.
void run_frames(std::function<bool()> frame, std::function<void()> handle_events);

/// False while a file of the assets is still being downloaded. Some files are downloaded only once
/// this has been asked of them.
bool has_arrived(const std::filesystem::path& file);

void set_host_fullscreen(SDL_Window* window, bool fullscreen);

/// Appends the host's events that do not come through SDL.
void take_host_events(std::deque<WindowEvent>& events);

/// Tells the host the sample rate, so that it need not resample. Call before opening the sound
/// device.
void set_host_sample_rate(int rate);

/// How many samples a channel the sound device takes at a time.
int sound_buffer_frames();

} // namespace flakfall::platform
