#pragma once

#include "content/problem.hpp"
#include "text/error.hpp"

#include <exception>
#include <string_view>
#include <vector>

namespace flakfall::ui {

struct Notice {
    int number = 0; ///< Counts up, so it tells notices apart.
    text::Message message{};
    bool is_problem = false;
    bool is_of_data = false;
    double seconds_left = 0;
};

/// The messages from the program that are waiting to be read. `NoticeBoard` shows them.
class Notices {
public:
    /// Adds a problem, and also writes it to standard error.
    void add_problem(text::Message message);
    void add_problem(const std::exception& error) { add_problem(text::message_of(error)); }
    void add_all(std::vector<text::Message> problems);
    void add_news(text::Message message);
    /// Adds the warnings among `problems`, with paths in `folder` made relative to it.
    void add_warnings(const Problems& problems, std::string_view folder);
    /// Removes the data's warnings, for a screen that lists them itself.
    void drop_warnings();
    void dismiss(int number);

    /// Ages the newest `shown` notices. Returns whether any has come or gone since the last call.
    bool update(double seconds, std::size_t shown);

    /// The notices, the newest first.
    const std::vector<Notice>& all() const { return notices_; }

private:
    void add(text::Message message, bool is_problem);

    std::vector<Notice> notices_;
    int added_ = 0;
    bool has_changed_ = false;
};

} // namespace flakfall::ui
