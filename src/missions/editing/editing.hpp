#pragma once

#include "missions/editing/selection.hpp"
#include "missions/files/mission_file.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall::missions {

/// One mission that is open in the editor: its draft, its history, its file and the tries at it.
class Editing {
public:
    /// Throws a `text::Error` if the file does not load, or lacks the mission.
    Editing(const Content& game, const std::filesystem::path& file, const std::string& key);

    const Draft& draft() const { return history_[now_]; }
    const PlayableMission& opened() const { return opened_; }
    const std::shared_ptr<const Content>& content() const { return content_; }
    const std::filesystem::path& path() const { return file_.path; }

    /// The draft as a mission to play. Its `rules` are new after each change.
    const PlayableMission& playable();

    /// Changes the draft. Changes in a row with the same `gesture`, if it is not empty, are undone
    /// as one.
    void change(std::string_view gesture, const std::function<void(Draft&)>& edit);
    void end_gesture() { gesture_.clear(); }

    bool can_undo() const { return now_ > 0; }
    bool can_redo() const { return now_ + 1 < history_.size(); }
    void undo();
    void redo();

    bool has_unsaved() const { return has_unsaved_; }
    bool has_changed_on_disk() const { return file_.has_changed_on_disk(); }

    /// Writes the file. If another program has changed it, writes a copy beside it, which is the
    /// `path` from then on. Throws a `PlatformError`.
    void save();

    /// Takes a try as the last one, and as the best if it is. Returns whether it is.
    bool add_try(Attempt attempt);
    const Attempt& last_try() const { return last_try_; }
    const Attempt& best_try() const { return best_try_; }

    /// What the best try earns in the draft as it was last saved. Empty before any try.
    const std::optional<AttemptResult>& best_result() const { return best_result_; }

    /// The share code of the mission as it is now. Throws a `text::Error`.
    std::string share_code(const Content& game) const;

    NameBook names; ///< Spells the draft's keys and texts.
    Selection selection;

private:
    MissionFile with_draft() const;
    void go_to(std::size_t step);

    MissionFile file_; ///< Its tree stays as it was opened, and its text follows the disk.
    std::shared_ptr<const Content> content_;
    PlayableMission opened_;
    std::vector<Draft> history_;
    std::size_t now_ = 0;
    std::string gesture_;
    std::optional<PlayableMission> playable_;
    bool has_unsaved_ = false;
    Attempt last_try_;
    Attempt best_try_;
    std::optional<AttemptResult> best_result_;
};

} // namespace flakfall::missions
