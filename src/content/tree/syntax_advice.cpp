#include "content/tree/syntax_advice.hpp"

#include "content/tree/node.hpp"

#include <algorithm>
#include <array>
#include <regex>

namespace flakfall {
namespace {

constexpr std::size_t longest_searched = 400; // std::regex recurses once a letter.

/// The length of the comment or string that the text starts with; 0 if it starts with neither.
std::size_t skipped_length(std::string_view text) {
    const char mark = text.front();
    if (mark == '#') {
        return std::min(text.find('\n'), text.size());
    }
    if (mark != '"' && mark != '\'') {
        return 0;
    }
    const std::string triple(3, mark);
    const bool long_form = text.starts_with(triple);
    const std::string_view closer = std::string_view{triple}.substr(0, long_form ? 3 : 1);
    for (std::size_t at = closer.size(); at < text.size(); ++at) {
        if (text.substr(at).starts_with(closer)) {
            // A long string may end in quotes of its own, just before the closing three.
            return long_form ? std::min(text.find_first_not_of(mark, at), text.size()) : at + 1;
        }
        if (text[at] == '\n' && !long_form) {
            return at;
        }
        at += mark == '"' && text[at] == '\\' ? 1U : 0U;
    }
    return text.size();
}

/// The line with each string emptied and its comment cut down to `#`.
std::string bare_syntax(std::string_view line) {
    std::string syntax;
    while (!line.empty()) {
        const std::size_t skipped = skipped_length(line);
        syntax += skipped == 0 || line.front() == '#' ? line.substr(0, 1) : "\"\"";
        line.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    return syntax;
}

struct Slip {
    const char* pattern;
    const char* what;
    const char* fix;
};

/// Common mistakes, matched in order against a line's `bare_syntax`.
constexpr std::array slips{
    Slip{"“|”|„|‘|’|«|»", "this line has curly quotes",
         "Type straight quotes (\"), and turn off smart quotes in your editor."},
    Slip{"\u00a0|\u202f|\u2009|\u200b|\u3000|\ufeff", "this line has a no-break or invisible space",
         "Delete it and type an ordinary space. It often comes with text copied from a web page."},
    Slip{"−|–|—", "this line has a long dash", "Type a plain minus sign (-)."},
    Slip{R"(\{[^}]*$)", "a { } table must fit on one line",
         "Close it on this line. Or leave out the { } and give each key a line of its own, as in "
         "name.key = value."},
    Slip{R"(,\s*\})", "a { } table cannot end in a comma", "Take out the last comma."},
    Slip{R"(=\s*#)", "the value is missing: # starts a comment",
         "Give a value. A colour goes in quotes: \"#ff8800\"."},
    Slip{R"(=\s*$)", "the value is missing", "Give a value after the =."},
    Slip{R"(^[^\[{]*=\s*[-+]?\d+,\d)", "this number has a comma in it",
         "Write decimals with a point (1.5), and thousands with nothing between (1500)."},
    Slip{R"([=,\[]\s*[-+]?\.\d)", "this number starts with a point", "Put a 0 before it: 0.5."},
    Slip{R"([=,\[]\s*[-+]?\d+\.(\s|,|\]|#|$))", "this number ends with a point",
         "Put a 0 after it, or leave the point out."},
    Slip{R"([=,\[]\s*[-+]?0\d)", "this number starts with a needless 0", "Leave the 0 out."},
    Slip{R"(=\s*(True|TRUE|False|FALSE|[Yy]es|[Nn]o|[Oo]n|[Oo]ff)\b)",
         "true and false are written in lower case", "Write true or false."},
    Slip{R"(=\s*[-+]?[\d.]+\s*(%|[a-df-zA-DF-Z]|\d+\s*$))", "there is more after this number",
         "Write the number alone, with no unit or space in it. A comment starts with #."},
    Slip{R"(^\s*(//|;|--|/\*))", "this is not how a comment starts", "Start it with #."},
    Slip{R"(^[^=\[]*:)", "this line has a colon where = belongs", "Write key = value."},
    Slip{R"(=\s*(?!true|false|nan|inf)[A-Za-z_])", "this text has no quotes",
         "Put it in straight quotes: \"like_this\"."},
};

} // namespace

Advice explain_syntax_error(std::string_view line, std::string_view complaint) {
    const auto mentions = [&](std::string_view words) {
        return complaint.find(words) != std::string_view::npos;
    };
    if (mentions("existing")) {
        return {"this key or table is given twice in the file",
                "Keep one of the two. A table written with { } cannot be added to later."};
    }
    if (line.find('\\') != std::string_view::npos && (mentions("escape") || mentions("unicode"))) {
        return {
            "a backslash in double quotes starts an escape",
            "Name an image or sound without its folder: \"missile\". In other text, write \\\\."};
    }
    const std::string syntax = bare_syntax(line.substr(0, longest_searched));
    for (const Slip& slip : slips) {
        if (std::regex_search(syntax, std::regex{slip.pattern})) {
            return {slip.what, slip.fix};
        }
    }
    return {
        "this is not valid TOML: " + excerpt(complaint),
        "Each line is a [table], a key = value, or a # comment. Check its quotes and brackets."};
}

int line_with_too_deep_key(std::string_view text) {
    std::size_t dots = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t skipped = skipped_length(text.substr(at));
        if (text[at] == '.' && ++dots >= deepest_key) {
            return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
        }
        if (text[at] == '\n' || text[at] == ',' || text[at] == '=') {
            dots = 0;
        }
        at += std::max<std::size_t>(skipped, 1);
    }
    return 0;
}

} // namespace flakfall
