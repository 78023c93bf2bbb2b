#pragma once

#include "content/problem.hpp"
#include "draw/look.hpp"

namespace flakfall::ui {

/// Messages from the program, shown for a while over any screen.
class Notices {
public:
    /// A problem is also written to standard error.
    void add_problem(std::string text);
    void add_all(std::vector<std::string> problems);
    void add_news(std::string text);
    /// Files within `folder` are named from there.
    void add_warnings(const Problems& problems, std::string_view folder);
    /// For a screen that lists them itself.
    void drop_warnings();

    /// Says whether any has come or gone since the last call.
    bool update(double seconds);
    void draw(DrawList& list, const Palette& colors, TextMeasure& measure) const;

private:
    struct Notice {
        std::string text;
        bool is_problem;
        double seconds_left;
        bool is_of_data = false;
    };

    void add(std::string text, bool is_problem);

    std::vector<Notice> notices_;
    bool added_ = false;
};

} // namespace flakfall::ui
