#pragma once

#include "content/content.hpp"
#include "draw/cue.hpp"
#include "platform/os/host.hpp"
#include "ui/devices.hpp"
#include "ui/notices.hpp"
#include "ui/sheet.hpp"
#include "ui/small_window.hpp"

namespace flakfall::ui {

/// What menus and widgets need of the program around them.
struct UiContext {
    explicit UiContext(TextMeasure& text_measure) : measure(text_measure) {}

    std::shared_ptr<const Content> content; ///< The content, with the look settings applied.
    TextMeasure& measure;
    Vec2 window_size = overlay_size;
    float density = 1;              ///< The window's pixels in one of the host's.
    Vec2 pointer = window_size / 2; ///< In the window's pixels.
    Rect caret{};                   ///< The text caret's last position on the overlay.
    Devices devices;
    Cues cues;
    Notices notices;
    platform::HostAbilities host = platform::host_abilities(); ///< Decides what menus may offer.

    const Look& look() const { return content->look; }
    const Rules& rules() const { return *content->rules; }
    text::Translator translator() const { return look().translator(rules().names); }
    std::string spell(Name name) const { return std::string{rules().names.spell(name)}; }
    void play(Name sound) { cues.push_back({sound}); }
    bool is_small() const { return is_small_window(window_size / density); }
    bool is_upright() const { return is_small() && window_size.y > window_size.x; }
    bool uses_fingers() const { return devices.last_used() == platform::InputDevice::touch; }

    /// Whether menus name the keys that work them.
    bool shows_keys() const {
        return devices.last_used() == platform::InputDevice::keyboard ||
               devices.last_used() == platform::InputDevice::pad;
    }

    Sheet sheet() const {
        return {window_size,
                is_small() ? small_pixels_a_unit * density : usual_pixels_a_unit(window_size),
                measure};
    }
    std::string label_of(const platform::Control& control) const {
        return translator()(devices.label(control));
    }
};

} // namespace flakfall::ui
