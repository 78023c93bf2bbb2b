#pragma once

#include "text/error.hpp"

#include <system_error>

namespace flakfall::platform {

/// Thrown when the machine cannot do what was asked. The message is for the player: the cause, then
/// the fix.
struct PlatformError : text::Error {
    using text::Error::Error;
};

/// Thrown when a file or a folder cannot be used.
struct FileError : PlatformError {
    FileError(const std::string& what, text::Message message, std::error_code error)
        : PlatformError(what, std::move(message)), cause(error) {}

    std::error_code cause;
};

/// The system's own words for the cause of an error, such as "No space left on device".
inline std::string cause_of(const std::exception& error) {
    const auto* of_file = dynamic_cast<const FileError*>(&error);
    const auto* of_system = dynamic_cast<const std::system_error*>(&error);
    return of_file != nullptr     ? of_file->cause.message()
           : of_system != nullptr ? of_system->code().message()
                                  : error.what();
}

} // namespace flakfall::platform
