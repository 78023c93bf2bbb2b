#include "platform/svg/path_data.hpp"

#include <cstdlib>

namespace flakfall {
namespace {

constexpr const char* dot_length = ".05";

} // namespace

std::string spell_out_path(std::string_view data) {
    constexpr int arc_arguments = 7;
    std::string source{data};
    if (source.find_first_of("aAhv") == std::string::npos) {
        return source;
    }
    std::string spelt;
    char command = 0;
    int argument = 0;
    for (char* next = source.data(); *next != 0;) {
        const char* start = next;
        const bool is_flag = (command == 'a' || command == 'A') &&
                             (argument % arc_arguments == 3 || argument % arc_arguments == 4) &&
                             (*next == '0' || *next == '1');
        const double number = is_flag || *next <= ' ' ? 1 : std::strtod(start, &next);
        if (next != start || is_flag) {
            next += is_flag ? 1 : 0;
            ++argument;
            const bool is_dot = number == 0 && (command == 'h' || command == 'v');
            spelt += ' ';
            spelt +=
                is_dot ? dot_length : std::string(start, static_cast<std::size_t>(next - start));
        } else if (*next++ >= 'A') {
            spelt += command = *start;
            argument = 0;
        }
    }
    return spelt;
}

std::string spell_out_dashes(std::string_view dashes) {
    const bool begins_with_dot = dashes.starts_with("0 ") || dashes.starts_with("0,");
    return begins_with_dot ? dot_length + std::string{dashes.substr(1)} : std::string{dashes};
}

} // namespace flakfall
