#include "platform/window/page_trouble.hpp"

#include <map>

namespace flakfall::platform {

Trouble page_trouble(std::string_view kind, std::string file) {
    static const std::map<std::string_view, text::Phrase> phrases{
        {"fullscreen_refused",
         "The browser refused fullscreen. Ask for it with a key or a click."_t},
        {"files_need_a_press", "The browser opens files only after a click, a tap or a key."_t},
        {"paste_refused",
         "The browser did not hand over the clipboard. Press Ctrl+V, or open the link."_t},
        {"sound_needs_a_press",
         "This browser starts the sound only after a click, a tap or a key."_t},
        {"file_too_large", "{file} is too large to be a replay, a mod or a profile."_t},
        {"file_unreadable",
         "{file} cannot be read. Choose a replay, a profile, or a mod as a .zip or .toml file."_t},
        {"storage_full",
         "The browser has no room to store the game. Free some space on the disk, and keep this page open until then."_t},
        {"storage_refused",
         "The browser does not let the game store anything. Allow this site to keep data, or export your profile under Settings before you leave."_t}};
    return {{phrases.at(kind), {{"file", std::move(file)}}}};
}

} // namespace flakfall::platform
