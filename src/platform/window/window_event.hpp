#pragma once

#include "core/vec2.hpp"
#include "text/message.hpp"

#include <filesystem>
#include <string>
#include <variant>

namespace flakfall::platform {

enum class Key {
    other,
    character,
    escape,
    enter,
    space,
    tab,
    backspace,
    erase,
    home,
    end,
    up,
    down,
    left,
    right,
    f3,
    f11,
};

/// The stored name of a key or button: "key:A" by its place on a US keyboard, "mouse:left",
/// "pad:a".
using Control = std::string;

struct KeyPressed {
    Key key = Key::other;
    char character = 0; ///< A digit or a small letter, by the key's place on a US keyboard.
    bool alt = false;
    bool repeat = false;
    Control control{};
    char with_ctrl =
        0; ///< With Ctrl or Command held: the key's small letter, in the keyboard's layout.
};

// A pad has the lowest number from 0 that was free when it was plugged in.

/// A pad's button was pressed. A trigger counts as a button, and so does a stick that is pushed
/// well over.
struct PadPressed {
    int pad = 0;
    Control control{};    ///< Empty for a stick.
    Key key = Key::other; ///< The key that the press stands for in a menu.
    bool repeat = false;
};

struct StickMoved {
    int pad = 0;
    Vec2 tilt; ///< The tilt of whichever stick is pushed further, each axis from -1 to 1.
};

/// Whose names a pad's buttons have. Controls go by position, so "pad:a" is the bottom button of
/// any pad. The buttons of a GameCube pad or a single Joy-Con are named by position too.
enum class PadMaker { xbox, playstation, nintendo, by_position };

struct PadPlugged {
    int pad = 0;
    bool in = true;
    PadMaker maker = PadMaker::xbox;
};

/// Something cannot be used, such as a pad that was plugged in.
struct Trouble {
    text::Message message; ///< For the player: the cause, then the fix.
};

/// A key, a mouse button or a pad's button was released.
struct Released {
    Control control;
    int pad = 0;
};

struct TextTyped {
    std::string text;
};

/// The clipboard's text was pasted, or the page was opened by a link that has text after its `#`.
struct TextPasted {
    std::string text;
};

/// An input method's unfinished text, which replaces the previous such text. Empty if cancelled.
struct TextComposed {
    std::string text;
};

// Positions are in the pixels that are drawn, whatever the display's density.

struct PointerMoved {
    Vec2 pixel;
};

enum class Button { left, middle, right, back, forward };

struct PointerPressed {
    Vec2 pixel;
    Button button = Button::left;
    bool is_double = false; ///< The second click of a double click.
};

// A finger keeps its id from landing to lifting. `seconds` counts from the program's start.

struct FingerPressed {
    Vec2 pixel;
    int id = 0;
    double seconds = 0;
};

struct FingerMoved {
    Vec2 pixel;
    int id = 0;
};

struct FingerLifted {
    int id = 0;
    double seconds = 0;
};

struct WheelTurned {
    int notches = 0; ///< Above 0 is away from the player.
};

/// The window was uncovered, moved or resized, and needs drawing again.
struct WindowChanged {};
struct FocusLost {};
struct CloseAsked {};

/// The host entered or left fullscreen, other than through the game's setting.
struct FullscreenChanged {
    bool fullscreen = false;
};

struct FileDropped {
    std::filesystem::path file;
};

/// The page is being hidden or closed, and may never run again.
struct SaveAsked {};

/// The answer to `HostAbilities::confirm_saves`.
struct SavesConfirmed {
    bool are_stored = false;
};

/// Another tab has saved something, or has taken up or let go of a run.
struct SavesChanged {
    bool include_mods = false;
};

using WindowEvent =
    std::variant<KeyPressed, PadPressed, StickMoved, PadPlugged, Trouble, Released, TextTyped,
                 TextPasted, TextComposed, PointerMoved, PointerPressed, FingerPressed, FingerMoved,
                 FingerLifted, WheelTurned, WindowChanged, FocusLost, CloseAsked, FullscreenChanged,
                 FileDropped, SaveAsked, SavesConfirmed, SavesChanged>;

} // namespace flakfall::platform
