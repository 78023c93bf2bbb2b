#include "platform/window/error_box.hpp"

#include "core/utf8.hpp"
#include "platform/os/console.hpp"
#include "platform/sdl.hpp"

namespace flakfall::platform {
namespace {

constexpr int most_box_lines = 16;
constexpr int most_letters_a_line = 100;

/// Takes a line off the text. One that is too long is broken after a space, if it has one.
std::string_view take_box_line(std::string_view& text) {
    std::string_view rest = text;
    for (int letters = 0; letters < most_letters_a_line && !rest.empty() && rest[0] != '\n';
         ++letters) {
        take_letter(rest);
    }
    std::string_view line = text.substr(0, text.size() - rest.size());
    if (const std::size_t space = line.rfind(' ');
        !rest.empty() && rest[0] != '\n' && space != std::string_view::npos) {
        line = line.substr(0, space + 1);
    }
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with('\n') ? 1 : 0);
    return line;
}

} // namespace

std::string fit_to_error_box(std::string_view message) {
    std::string fitted;
    for (int lines = 0; lines < most_box_lines && !message.empty(); ++lines) {
        fitted.append(take_box_line(message)).append("\n");
    }
    return message.empty() ? fitted : fitted + "\nFor the rest, run flakfall in a terminal.\n";
}

void show_error_box(std::string_view message) {
    if (errors_go_unread()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Flakfall cannot run",
                                 fit_to_error_box(message).c_str(), nullptr);
    }
}

} // namespace flakfall::platform
