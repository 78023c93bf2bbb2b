#pragma once

#include "cli/options.hpp"
#include "play/game_choice.hpp"
#include "replay/playback.hpp"

namespace flakfall::cli {

/// Loads and checks the data with no display or sound device, and prints every problem to standard
/// error. Returns null if there is an error.
std::shared_ptr<const Content> load_headless(const DataSources& sources, Problems& problems);

/// `sources`, for a command that shows and plays nothing.
DataSources trusting_stock_media(DataSources sources);

/// The win in a share code, at its first tick. Throws a `ShareError` if it no longer wins.
Playback authors_win(const Content& content, std::string_view code);

/// The language that `--language` names; English if `code` is empty. Throws a `UsageError` for a
/// code that the content lacks.
std::shared_ptr<const text::Language> language_from(const Content& content,
                                                    const std::string& code);

/// A number with its noun, for the command line's English: "1 error", "2 errors".
std::string counted(std::int64_t number, std::string_view noun);

/// The game that the options ask for. Throws a `UsageError` for a name that the content lacks, or
/// for options that conflict.
play::GameChoice choice_from(const Content& content, const GameOptions& game);

} // namespace flakfall::cli
