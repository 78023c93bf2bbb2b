#pragma once

#include "draw/draw_list.hpp"
#include "draw/media.hpp"
#include "platform/input/rumble.hpp"
#include "platform/window/window_event.hpp"

#include <memory>
#include <optional>

namespace flakfall::platform {

struct WindowOptions {
    int width = 0; ///< 0 chooses a size that fits the display.
    int height = 0;
    bool fullscreen = false;
};

class Window {
public:
    /// Throws a `PlatformError` if there is no display.
    explicit Window(const WindowOptions& options);
    ~Window();

    /// Switches to these images and fonts, and sets the icon. Throws a `PlatformError` if the
    /// machine has no font.
    void use(const Media& media, Name icon);

    std::optional<WindowEvent> poll();

    /// Sleeps until there is an event to poll, or the time is up.
    void wait(double seconds) const;

    /// Draws and shows a frame. If frames have been slow, some decoration is first removed from
    /// `frame`.
    void present(Frame& frame);
    /// False while an image shows as a draft, which a later frame will replace.
    bool is_sharp() const;

    /// The window's size in drawn pixels.
    Vec2 size() const;

    /// The drawn pixels in one of the host's.
    float density() const;

    /// No text is drawn or measured smaller than this many drawn pixels.
    void set_least_text(float pixels);

    Vec2 pointer() const;

    double refresh_rate() const;
    bool is_minimised() const;
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);
    /// Enlarges small text by the factor `scale`, and larger text by less.
    void set_text_scale(float scale);
    /// Keeps the pointer inside the window, while the window has the focus.
    void confine_pointer(bool confined);
    void show_system_pointer(bool shown);
    void rumble_pads(const Rumble& rumble);
    void block_screensaver(bool blocked);
    void accept_text(bool accepted);
    /// Makes an input method show its choices beside `caret`, a box in the overlay's units.
    void place_input_method(Rect caret);
    TextMeasure& text_measure();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace flakfall::platform
