#include "missions/editing/editing.hpp"

#include "core/utf8.hpp"
#include "missions/editing/store_draft.hpp"
#include "missions/sharing/shared_mission.hpp"

#include <utility>

namespace flakfall::missions {

Editing::Editing(const Content& game, const std::filesystem::path& file, const std::string& key)
    : file_(MissionFile::read(file)),
      content_(file_.load(game)), opened_{content_->rules, Name{key},
                                          content_->defaults.difficulty} {
    if (file_.tree.find(Words{"mission", key}) == nullptr ||
        find_named(content_->rules->missions, opened_.name) == nullptr) {
        throw text::Error(text::Message{"{file} no longer has this mission."_t,
                                        {{"file", to_utf8(file.filename())}}});
    }
    names = content_->rules->names;
    history_.push_back(draft_of(opened_));
}

const PlayableMission& Editing::playable() {
    if (!playable_) {
        playable_ = playable_draft(opened_, names, draft());
    }
    return *playable_;
}

void Editing::change(std::string_view gesture, const std::function<void(Draft&)>& edit) {
    history_.resize(now_ + 1);
    if (gesture.empty() || gesture != gesture_) {
        history_.push_back(Draft{draft()});
    }
    gesture_ = gesture;
    edit(history_.back());
    go_to(history_.size() - 1);
}

void Editing::go_to(std::size_t step) {
    now_ = step;
    playable_.reset();
    has_unsaved_ = true;
    const Selection all = everything_in(draft());
    std::erase_if(selection, [&](const Thing& thing) { return !all.contains(thing); });
}

void Editing::undo() {
    end_gesture();
    if (can_undo()) {
        go_to(now_ - 1);
    }
}

void Editing::redo() {
    if (can_redo()) {
        go_to(now_ + 1);
    }
}

MissionFile Editing::with_draft() const {
    MissionFile file = file_;
    store_draft(opened_, names, draft(), file.tree);
    return file;
}

void Editing::save() {
    if (best_result_) {
        best_result_ = result_of(play_through(playable(), best_try_));
    }
    MissionFile file = with_draft();
    for (std::error_code error;
         file.has_changed_on_disk() && std::filesystem::exists(file.path, error);) {
        file.path.replace_filename(file.path.stem() += "-copy.toml");
    }
    file.save();
    std::tie(file_.path, file_.text) = std::tie(file.path, file.text);
    has_unsaved_ = false;
}

bool Editing::add_try(Attempt attempt) {
    last_try_ = std::move(attempt);
    const AttemptResult result = result_of(play_through(playable(), last_try_));
    const bool is_best = !best_result_ || !best_result_->beats(result);
    if (is_best) {
        best_try_ = last_try_;
        best_result_ = result;
    }
    return is_best;
}

std::string Editing::share_code(const Content& game) const {
    return make_code(*with_draft().load(game), opened_.name, best_try_);
}

} // namespace flakfall::missions
