#pragma once

#include "text/translator.hpp"

#include <memory>
#include <stdexcept>

namespace flakfall::text {

/// An error that a player may be told of. `what()` is its English, for the command line.
class Error : public std::runtime_error {
public:
    /// An error that is never translated.
    explicit Error(const std::string& what) : Error(what, verbatim(what)) {}
    explicit Error(const Message& message) : Error(in_english(message), message) {}
    /// An error of which the command line tells more than a notice has room for.
    Error(const std::string& what, Message message)
        : std::runtime_error(what), message_(std::make_shared<Message>(std::move(message))) {}

    const Message& message() const { return *message_; }

private:
    std::shared_ptr<const Message> message_; ///< Shared, so that copying the error cannot throw.
};

/// What to tell a player of any exception.
inline Message message_of(const std::exception& error) {
    const auto* ours = dynamic_cast<const Error*>(&error);
    return ours != nullptr ? ours->message() : verbatim(error.what());
}

} // namespace flakfall::text
