#pragma once

#include "content/suggest.hpp"

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace flakfall {

/// A file, or one `--set`, as it was read.
struct Source {
    std::string name;
    std::string text{};
    int layer = 0; ///< 0 is the stock assets.

    /// Lines count from 1.
    std::string_view line(int number) const;
};

/// Lines and columns count from 1; 0 means the whole file or line.
struct Place {
    std::shared_ptr<const Source> source{};
    int line = 0;
    int column = 0;

    static Place whole_file(std::string name) {
        return {std::make_shared<Source>(Source{std::move(name)})};
    }

    /// As compilers write it: `file:line:column`.
    std::string describe() const;
};

enum class Severity { error, warning };

struct Problem {
    Place place;
    std::string what;
    std::string fix;
    Severity severity = Severity::error;

    /// The place and the cause, the line itself with a pointer, and the fix.
    std::string describe() const;
    /// The same without the line itself.
    std::string in_one_line() const;
};

/// Everything wrong with some input, each thing once however many heirs it reaches.
class Problems {
public:
    void error(Place place, std::string what, std::string fix);
    void warning(Place place, std::string what, std::string fix);

    void add(Problem problem);
    void add_all(const Problems& others);

    /// Notes a file that could not be parsed. What it might have defined is then not missed.
    void unreadable(std::shared_ptr<const Source> source);
    bool has_unreadable() const { return !unreadable_.empty(); }

    /// An error about something that is absent, unless an unreadable file might hold it.
    void missing(Place place, std::string what, std::string fix);

    /// An error about a name that `table` lacks, unless an unreadable file seems to define it.
    void unknown_name(Place place, std::string_view table, std::string_view name,
                      const std::function<Words()>& known);

    /// Whether there are so many errors that further problems are only counted, and need no advice.
    bool is_full() const;

    int errors() const { return errors_; }
    bool empty() const { return list_.empty(); }

    /// Errors first, then by file and line.
    std::vector<Problem> sorted() const;
    std::string describe() const;

private:
    std::vector<Problem> list_;
    std::set<std::string> seen_;
    std::vector<std::shared_ptr<const Source>> unreadable_;
    int errors_ = 0;
    std::size_t only_counted_ = 0;
};

/// Text from the input, made safe and short enough to stand in a message.
std::string excerpt(std::string_view text);

} // namespace flakfall
