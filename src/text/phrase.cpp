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

} // namespace flakfall::text
