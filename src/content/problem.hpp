#pragma once

#include "content/suggest.hpp"

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall {

/// The text of one data file, or of one `--set` option.
struct Source {
    std::string name;
    std::string text{};
    int layer = 0; ///< The position in the order of loading; 0 is the stock assets.

    /// The text of one line, without its line break. Lines count from 1.
    std::string_view line(int number) const;
};

/// A position in a source. Lines and columns count from 1; 0 means the whole file or line.
struct Location {
    std::shared_ptr<const Source> source{};
    int line = 0;
    int column = 0;

    static Location whole_file(std::string name) {
        return {std::make_shared<Source>(Source{std::move(name)})};
    }

    /// The place as compilers write one: `file:line:column`.
    std::string describe() const;
};

enum class Severity { error, warning };

/// A problem's kind and subject, for code that acts on problems. Such code never reads the message.
struct Diagnosis {
    enum class Kind {
        other,             ///< No code needs to tell this problem from others. It has no subject.
        unknown_name,      ///< The data names a definition or a media file that does not exist.
        unused_definition, ///< A mod or a `--set` adds a definition that nothing uses.
        skipped_mod,       ///< A mod of the player's cannot be loaded. The subject is its file.
    };

    Kind kind = Kind::other;
    std::string category{}; ///< The subject's table or kind of media, such as `prefab` or `sound`.
    std::string subject{};  ///< The name that is unknown or unused, such as `dragon`.

    static Diagnosis unknown(std::string_view category, std::string_view name) {
        return {Kind::unknown_name, std::string{category}, std::string{name}};
    }
    static Diagnosis unused(std::string_view table, std::string_view name) {
        return {Kind::unused_definition, std::string{table}, std::string{name}};
    }

    friend bool operator==(const Diagnosis&, const Diagnosis&) = default;
};

/// One thing that is wrong with some input. `what` tells the reader the cause, and `fix` the cure.
struct Problem {
    Location place;
    std::string what;
    std::string fix;
    Severity severity = Severity::error;
    Diagnosis diagnosis{};

    /// The full report: the place, the cause, the quoted source line with a pointer, and the fix.
    std::string describe() const;
    /// The place, the cause and the fix, without the quoted source line.
    std::string in_one_line() const;
};

/// Collects the problems of some input. A repeated problem is kept once, such as one in a table
/// that several others extend.
class Problems {
public:
    void error(Location place, std::string what, std::string fix, Diagnosis diagnosis = {});
    void warning(Location place, std::string what, std::string fix, Diagnosis diagnosis = {});

    void add(Problem problem);
    void add_all(const Problems& others);

    /// Records a file that could not be parsed. From then on, `missing` and `unknown_name` keep
    /// quiet about what that file might have defined.
    void unreadable(std::shared_ptr<const Source> source);
    bool has_unreadable() const { return !unreadable_.empty(); }

    /// Reports an error about something absent, unless an unreadable file might hold it.
    void missing(Location place, std::string what, std::string fix, Diagnosis diagnosis = {});

    /// Reports an error about a name that `table` lacks, unless an unreadable file seems to define
    /// it.
    void unknown_name(Location place, std::string_view table, std::string_view name,
                      const std::function<Words()>& known);

    /// Whether there are so many errors that further problems are only counted, and need no advice.
    bool is_full() const;

    int errors() const { return errors_; }
    bool empty() const { return list_.empty(); }

    /// The problems, errors before warnings, and each group by file and line.
    std::vector<Problem> sorted() const;
    std::string describe() const;

private:
    std::vector<Problem> list_;
    std::set<std::string> seen_;
    std::vector<std::shared_ptr<const Source>> unreadable_;
    int errors_ = 0;
    std::size_t only_counted_ = 0;
};

/// Makes text from the input fit for a message: replaces control characters, and cuts long text.
std::string excerpt(std::string_view text);

} // namespace flakfall
