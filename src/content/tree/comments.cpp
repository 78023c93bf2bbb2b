#include "content/tree/comments.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace flakfall {
namespace {

/// Notes the longest path that is written on each line.
void note_lines(const Node& node, std::map<int, std::string>& paths) {
    for (const auto& [key, child] : node.children) {
        if (std::string& path = paths[child.key_place.line]; path.size() < child.path.size()) {
            path = child.path;
        }
        note_lines(child, paths);
    }
}

/// The length of the string, with its quotes, at the start of `text`.
std::size_t length_of_string(std::string_view text) {
    const char quote = text.front();
    const std::string quotes(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);
    std::size_t end = quotes.size();
    while (end < text.size() && !text.substr(end).starts_with(quotes)) {
        end += quote == '"' && text[end] == '\\' ? 2U : 1U;
    }
    // A string of several lines may end in quotes of its own.
    return std::min(quotes.size() == 1 ? end + 1 : text.find_first_not_of(quote, end), text.size());
}

} // namespace

std::vector<Comment> comments_in(const Source& file, const Node& tree) {
    std::map<int, std::string> paths;
    note_lines(tree, paths);
    std::vector<Comment> comments;
    int line = 1;
    for (std::string_view rest = file.text; !rest.empty();) {
        const char first = rest.front();
        const std::string_view piece =
            rest.substr(0, first == '#'                    ? rest.find('\n')
                           : first == '"' || first == '\'' ? length_of_string(rest)
                                                           : 1);
        if (first == '#') {
            const auto key = paths.lower_bound(line);
            using Side = Comment::Side;
            const Side side = key == paths.end()     ? Side::end_of_file
                              : key->first == line   ? Side::beside
                              : key == paths.begin() ? Side::top_of_file
                                                     : Side::above;
            comments.push_back({std::string{piece},
                                side == Side::above || side == Side::beside ? key->second : "",
                                side});
        }
        line += static_cast<int>(std::ranges::count(piece, '\n'));
        rest.remove_prefix(piece.size());
    }
    return comments;
}

} // namespace flakfall
