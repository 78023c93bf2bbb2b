#include "storage/career.hpp"

#include "storage/json_forms.hpp"

#include <algorithm>

namespace flakfall::storage {
namespace {

constexpr int career_format = 1;

} // namespace

void CareerRecord::merge(const CareerRecord& other) {
    using Record = CareerRecord;
    for (const auto names : {&Record::goals, &Record::bosses, &Record::cards_seen,
                             &Record::cards_held, &Record::days}) {
        (this->*names).insert((other.*names).begin(), (other.*names).end());
    }
    for (const auto bests :
         {&Record::progress, &Record::waves, &Record::alerts, &Record::threats}) {
        for (const auto& [name, figure] : other.*bests) {
            std::int64_t& best = (this->*bests)[name];
            best = std::max(best, figure);
        }
    }
}

std::optional<std::int64_t> best_of(const CareerRecord::Bests& bests, std::string_view name) {
    const auto found = bests.find(name);
    return found != bests.end() ? std::optional{found->second} : std::nullopt;
}

Career::Career(const std::optional<std::filesystem::path>& folder)
    : file_(folder, "career.json", career_format) {
    refresh();
}

void Career::refresh() {
    file_.read([this](const nlohmann::json& document) { absorb(document); });
    file_.merge_conflicts([this](std::string_view text) { return merge(text); });
}

std::string Career::text() const {
    return file_.text_of(record_);
}

bool Career::merge(std::string_view text) {
    file_.read_copy(text, [this](const nlohmann::json& document) { absorb(document); });
    has_unsaved_ = true;
    return save_unsaved();
}

void Career::absorb(const nlohmann::json& document) {
    record_.merge(document.get<CareerRecord>());
}

void Career::add(const CareerRecord& deeds) {
    const CareerRecord before = record_;
    record_.merge(deeds);
    has_unsaved_ = has_unsaved_ || record_ != before;
    save_unsaved();
}

bool Career::save_unsaved() {
    has_unsaved_ = has_unsaved_ &&
                   !file_.update([this](const nlohmann::json& document) { absorb(document); },
                                 [this](nlohmann::json& document) { document.update(record_); });
    return !has_unsaved_;
}

} // namespace flakfall::storage
