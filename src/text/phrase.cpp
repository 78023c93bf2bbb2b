#include "text/phrase.hpp"

namespace flakfall::text {
namespace {

std::vector<std::string_view>& listed_phrases() {
    static std::vector<std::string_view> keys;
    return keys;
}

} // namespace

bool detail::list_phrase(std::string_view key) noexcept {
    listed_phrases().push_back(key);
    return true;
}

std::vector<std::string_view> program_phrases() {
    std::vector<std::string_view> keys = listed_phrases();
    std::ranges::sort(keys);
    return keys;
}

std::set<std::string_view> placeholders_in(std::string_view text) {
    std::set<std::string_view> names;
    for (std::size_t close = text.find('}'); close != std::string_view::npos;
         close = text.find('}')) {
        if (const std::size_t open = text.rfind('{', close); open != std::string_view::npos) {
            names.insert(text.substr(open + 1, close - open - 1));
        }
        text.remove_prefix(close + 1);
    }
    return names;
}

} // namespace flakfall::text
