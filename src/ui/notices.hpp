#pragma once

#include "content/problem.hpp"
#include "draw/look.hpp"

namespace flakfall::ui {

/// Messages from the program, shown for a while over any screen.
class Notices {
public:
    /// Shows a problem, and also writes it to standard error.
    void add_problem(std::string text);
    void add_all(std::vector<std::string> problems);
    void add_problem(const text::Message& message) { add_problem(text::in_english(message)); }
    void add_news(const text::Message& message) { add_news(text::in_english(message)); }
    void add_all(const std::vector<text::Message>& problems) {
        for (const text::Message& problem : problems) {
            add_problem(problem);
        }
    }
    void add_news(std::string text);
    /// Shows the warnings among `problems`, with paths in `folder` made relative to it.
    void add_warnings(const Problems& problems, std::string_view folder);
    /// Removes the data's warnings, for a screen that lists them itself.
    void drop_warnings();

    /// Ages the notices, and returns whether any has appeared or expired since the last call.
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
