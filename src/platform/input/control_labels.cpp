#include "core/utf8.hpp"
#include "platform/input/controls.hpp"
#include "platform/input/key_names.hpp"
#include "platform/sdl.hpp"
#include "text/translator.hpp"

#include <array>
#include <map>

namespace flakfall::platform {
namespace {

using text::Message;
using text::verbatim;

/// `name` is SDL's name for a key.
Message key_label(const std::string& name) {
    static const std::map<std::string_view, text::Phrase> in_words{
        {"Escape", "Esc|the key"_t},
        {"Return", "Enter|the key"_t},
        {"Space", "Space|the key"_t},
        {"Tab", "Tab|the key"_t},
        {"Backspace", "Backspace|the key"_t},
        {"Delete", "Delete|the key"_t},
        {"Insert", "Insert|the key"_t},
        {"Home", "Home|the key"_t},
        {"End", "End|the key"_t},
        {"PageUp", "PageUp|the key"_t},
        {"PageDown", "PageDown|the key"_t},
        {"CapsLock", "CapsLock|the key"_t},
        {"Up", "Up|the arrow key"_t},
        {"Down", "Down|the arrow key"_t},
        {"Left", "Left|the arrow key"_t},
        {"Right", "Right|the arrow key"_t},
        {"Left Shift", "Left Shift|the key"_t},
        {"Right Shift", "Right Shift|the key"_t},
        {"Left Ctrl", "Left Ctrl|the key"_t},
        {"Right Ctrl", "Right Ctrl|the key"_t},
        {"Left Alt", "Left Alt|the key"_t},
        {"Right Alt", "Right Alt|the key"_t},
        {"Keypad Enter", "Keypad Enter|the key"_t}};
    if (const auto found = in_words.find(name); found != in_words.end()) {
        return {found->second};
    }
    constexpr std::string_view keypad = "Keypad ";
    return name.starts_with(keypad)
               ? Message{"Keypad {key}"_t, {{"key", name.substr(keypad.size())}}}
               : verbatim(name);
}

/// The name that is engraved on a pad's button, or null if that maker's button has none.
const char* engraving_of(const Control& control, PadMaker maker) {
    static const std::map<std::string_view, std::array<const char*, 3>> by_maker{
        {"pad:a", {"A", nullptr, "B"}},           {"pad:b", {"B", nullptr, "A"}},
        {"pad:x", {"X", nullptr, "Y"}},           {"pad:y", {"Y", nullptr, "X"}},
        {"pad:start", {nullptr, "Options"}},      {"pad:back", {nullptr, "Share"}},
        {"pad:guide", {nullptr, "PS"}},           {"pad:leftshoulder", {"LB", "L1", "L"}},
        {"pad:rightshoulder", {"RB", "R1", "R"}}, {"pad:lefttrigger", {"LT", "L2", "ZL"}},
        {"pad:righttrigger", {"RT", "R2", "ZR"}}, {"pad:leftstick", {nullptr, "L3"}},
        {"pad:rightstick", {nullptr, "R3"}}};
    const auto found = by_maker.find(control);
    const auto column = static_cast<std::size_t>(maker);
    return found != by_maker.end() && column < found->second.size() ? found->second[column]
                                                                    : nullptr;
}

/// Labels a button of a mouse or a pad.
Message button_label(const Control& control, PadMaker maker) {
    static const std::map<std::pair<PadMaker, std::string_view>, text::Phrase> of_one_maker{
        {{PadMaker::xbox, "pad:guide"}, "Guide|the pad's button"_t},
        {{PadMaker::playstation, "pad:a"}, "Cross|the pad's button"_t},
        {{PadMaker::playstation, "pad:b"}, "Circle|the pad's button"_t},
        {{PadMaker::playstation, "pad:x"}, "Square|the pad's button"_t},
        {{PadMaker::playstation, "pad:y"}, "Triangle|the pad's button"_t},
        {{PadMaker::nintendo, "pad:start"}, "Plus|the pad's button"_t},
        {{PadMaker::nintendo, "pad:back"}, "Minus|the pad's button"_t}};
    static const std::map<std::string_view, text::Phrase> of_any_maker{
        {"mouse:left", "Left click"_t},
        {"mouse:middle", "Middle click"_t},
        {"mouse:right", "Right click"_t},
        {"mouse:back", "Back click"_t},
        {"mouse:forward", "Forward click"_t},
        {"pad:a", "Bottom|the pad's button"_t},
        {"pad:b", "Right|the pad's button"_t},
        {"pad:x", "Left|the pad's button"_t},
        {"pad:y", "Top|the pad's button"_t},
        {"pad:start", "Start|the pad's button"_t},
        {"pad:back", "Back|the pad's button"_t},
        {"pad:guide", "Home|the pad's button"_t},
        {"pad:leftshoulder", "Left bumper"_t},
        {"pad:rightshoulder", "Right bumper"_t},
        {"pad:lefttrigger", "Left trigger"_t},
        {"pad:righttrigger", "Right trigger"_t},
        {"pad:leftstick", "Left stick click"_t},
        {"pad:rightstick", "Right stick click"_t},
        {"pad:dpup", "D-pad up"_t},
        {"pad:dpdown", "D-pad down"_t},
        {"pad:dpleft", "D-pad left"_t},
        {"pad:dpright", "D-pad right"_t}};
    if (const char* engraved = engraving_of(control, maker)) {
        return verbatim(engraved);
    }
    if (const auto own = of_one_maker.find({maker, control}); own != of_one_maker.end()) {
        return {own->second};
    }
    const auto usual = of_any_maker.find(control);
    return usual != of_any_maker.end()
               ? Message{usual->second}
               : verbatim(capitalised(control.substr(control.find(':') + 1)));
}

Message us_label_of(const Control& control, PadMaker maker) {
    return device_of(control) == InputDevice::keyboard
               ? key_label(control.substr(control.find(':') + 1))
               : button_label(control, maker);
}

} // namespace

Message label_of(const Control& control, PadMaker maker) {
    const std::string in_layout =
        device_of(control) == InputDevice::keyboard
            ? SDL_GetKeyName(SDL_GetKeyFromScancode(place_of_key(control)))
            : "";
    return in_layout.empty() ? us_label_of(control, maker) : key_label(in_layout);
}

std::string plain_label_of(const Control& control) {
    return text::in_english(us_label_of(control, PadMaker::xbox));
}

} // namespace flakfall::platform
