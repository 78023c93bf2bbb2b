#include "platform/window/window.hpp"

#include "draw/effects_budget.hpp"
#include "platform/graphics/painter.hpp"
#include "platform/graphics/renderer_kind.hpp"
#include "platform/images/image_file.hpp"
#include "platform/input/event_translation.hpp"
#include "platform/input/pads.hpp"
#include "platform/os/host.hpp"
#include "platform/window/canvas.hpp"

#include <utility>

namespace flakfall::platform {
namespace {

constexpr Uint64 resize_settles_after_ms = 200;
constexpr Uint64 returning_click_ms = 250;
constexpr Uint32 pad_look_ms = 30;
constexpr int icon_pixels = 128;
constexpr double usual_refresh_rate = 60;

class Video {
public:
    Video() {
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        SDL_SetHint("SDL_APP_NAME", "Flakfall");
        SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "8");
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
        SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
        SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
        const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
        // With no display SDL falls back on a driver that shows nothing, and calls that a success.
        const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
        const bool unasked = SDL_getenv("SDL_VIDEODRIVER") == nullptr;
        if (!started || (unasked && (driver == "offscreen" || driver == "dummy"))) {
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
            throw PlatformError("there is no display to open a window on. To run the game without "
                                "one, try: flakfall sim --bot regular --screenshot game.png");
        }
    }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
};

double seconds_now() {
    return static_cast<double>(SDL_GetPerformanceCounter()) /
           static_cast<double>(SDL_GetPerformanceFrequency());
}

} // namespace

struct Window::Parts {
    explicit Parts(const WindowOptions& options)
        : canvas(open_best_canvas(options)), painter(renderer),
          painted_size(painter.output_size()) {
        painter.keep_pixels();
    }

    Vec2 density() const {
        int width = 0;
        int height = 0;
        SDL_GetWindowSize(window, &width, &height);
        const Vec2 drawn = painter.output_size();
        return {drawn.x / static_cast<float>(std::max(width, 1)),
                drawn.y / static_cast<float>(std::max(height, 1))};
    }

    void take(const SDL_Event& event) {
        if (event.type == SDL_WINDOWEVENT) {
            painter.keep_pixels(); // The window may have a new surface.
        }
        // SDL_RENDER_TARGETS_RESET needs nothing: the only target is painted whole in each frame.
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            painter.drop_textures();
        }
        if (event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                              event.window.event == SDL_WINDOWEVENT_MINIMIZED)) {
            was_away = true;
        }
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED &&
            was_away) {
            deaf_until = SDL_GetTicks64() + returning_click_ms;
        }
        if (event.type == SDL_MOUSEBUTTONDOWN && SDL_GetTicks64() < std::exchange(deaf_until, 0)) {
            return; // This click only brought the window back.
        }
        pads.translate(event, events);
        if (std::optional<WindowEvent> translated = translate(event, density())) {
            events.push_back(std::move(*translated));
        } else if (std::optional<WindowEvent> finger =
                       translate_finger(event, painter.output_size())) {
            events.push_back(std::move(*finger));
        }
        if (event.type == SDL_TEXTEDITING_EXT) {
            SDL_free(event.editExt.text);
        } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }

    Video video;
    Canvas canvas;
    SDL_Window* window = canvas.window.get();
    SDL_Renderer* renderer = canvas.renderer.get();
    Painter painter;
    Vec2 painted_size;
    EffectsBudget budget;
    Pads pads;
    std::deque<WindowEvent> events;
    Uint64 settled_at = 0;
    Uint64 deaf_until = 0;
    bool vsync = has_vsync(renderer);
    bool was_away = false;
    bool confined = false;
    bool system_pointer_shown = true;
    bool text_accepted = true;
    SDL_Rect caret{};
};

Window::Window(const WindowOptions& options) : parts_(std::make_unique<Parts>(options)) {}

Window::~Window() = default;

void Window::use(const Media& media, Name icon) {
    parts_->painter.use(media);
    if (const auto file = media.images.find(icon); file != media.images.end()) {
        SDL_SetWindowIcon(
            parts_->window,
            load_image(read_image_file(file->second), icon_pixels, icon_pixels).get());
    }
}

std::optional<WindowEvent> Window::poll() {
    std::deque<WindowEvent>& events = parts_->events;
    for (SDL_Event event; events.empty() && SDL_PollEvent(&event) != 0;) {
        parts_->take(event);
    }
    parts_->pads.repeat_held(events);
    take_host_events(events);
    if (events.empty()) {
        return std::nullopt;
    }
    WindowEvent oldest = std::move(events.front());
    events.pop_front();
    return oldest;
}

void Window::wait(double seconds) const {
    if (parts_->pads.empty()) {
        SDL_WaitEventTimeout(nullptr, static_cast<int>(seconds * 1000) + 1);
    } else {
        SDL_Delay(pad_look_ms); // SDL's own wait would look at the pads a thousand times a second.
    }
}

void Window::present(Frame& frame) {
    const double began = seconds_now();
    parts_->budget.thin_out(frame.field);
    if (std::exchange(parts_->painted_size, size()) != size()) {
        parts_->settled_at = SDL_GetTicks64() + resize_settles_after_ms;
    }
    parts_->painter.paint(frame, SDL_GetTicks64() < parts_->settled_at ? TexturePolicy::stretch
                                                                       : TexturePolicy::draft);
    if (parts_->painter.renders_on_cpu()) {
        finish_drawing(parts_->renderer);
    }
    const double drawn = seconds_now();
    SDL_RenderPresent(parts_->renderer);
    // A graphics card may wait for the display, so it counts as slow only if it misses a frame.
    // Drawing on the processor must leave time for the game, the sound and the desktop.
    parts_->budget.observe({drawn - began, seconds_now() - drawn},
                           (parts_->painter.renders_on_cpu() ? 0.62 : 1.5) /
                               std::min(refresh_rate(), usual_refresh_rate));
}

bool Window::is_sharp() const {
    return parts_->painter.is_sharp();
}

Vec2 Window::size() const {
    return parts_->painter.output_size();
}

float Window::density() const {
    return parts_->density().x;
}

void Window::set_least_text(float pixels) {
    parts_->painter.set_least_text(pixels);
}

Vec2 Window::pointer() const {
    int x = 0;
    int y = 0;
    SDL_GetMouseState(&x, &y);
    return x == 0 && y == 0 ? size() / 2 : to_drawn_pixels(x, y, parts_->density());
}

double Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(parts_->window) & SDL_WINDOW_MINIMIZED) != 0;
}

void Window::set_fullscreen(bool fullscreen) {
    set_host_fullscreen(parts_->window, fullscreen);
}

void Window::set_vsync(bool vsync) {
    // Direct3D 9 resets its device at every call, even one that changes nothing.
    if (std::exchange(parts_->vsync, vsync) != vsync) {
        SDL_RenderSetVSync(parts_->renderer, vsync ? 1 : 0);
    }
}

void Window::rumble_pads(const Rumble& rumble) {
    parts_->pads.rumble(rumble);
}

void Window::set_text_scale(float scale) {
    parts_->painter.set_text_scale(scale);
}

void Window::confine_pointer(bool confined) {
    if (std::exchange(parts_->confined, confined) != confined) {
        SDL_SetWindowMouseGrab(parts_->window, confined ? SDL_TRUE : SDL_FALSE);
    }
}

void Window::show_system_pointer(bool shown) {
    if (std::exchange(parts_->system_pointer_shown, shown) != shown) {
        SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
    }
}

void Window::block_screensaver(bool blocked) {
    (blocked ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

void Window::accept_text(bool accepted) {
    if (std::exchange(parts_->text_accepted, accepted) != accepted) {
        (accepted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

void Window::place_input_method(Rect caret) {
    const Viewport overlay{overlay_size, size()};
    const Vec2 density = parts_->density();
    const Vec2 corner = overlay.to_pixels(caret.corner);
    const SDL_Rect box{whole(corner.x / density.x), whole(corner.y / density.y), 1,
                       whole(caret.size.y * overlay.scale() / density.y)};
    if (SDL_RectEquals(&box, &parts_->caret) == SDL_FALSE) {
        parts_->caret = box;
        SDL_SetTextInputRect(&box);
    }
}

TextMeasure& Window::text_measure() {
    return parts_->painter;
}

} // namespace flakfall::platform
