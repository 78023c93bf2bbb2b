#include "storage/scores.hpp"

#include "core/date.hpp"
#include "sim/siege/daily.hpp"
#include "storage/json_forms.hpp"

#include <fmt/format.h>

namespace flakfall::storage {
namespace {

using nlohmann::json;

constexpr int scores_format = 3;
constexpr std::size_t top_ten = 10;
/// An import removes no score, so a table can be longer than its top ten.
constexpr std::size_t most_entries = 100;

Scores::Tables read_tables(const json& tables) {
    Scores::Tables read;
    for (const json& table : tables.get_ref<const json::array_t&>()) {
        table.at("entries").get_to(read[table.get<ScoreTable>()]);
    }
    return read;
}

/// Reads the tables of scores.json, migrating format 1, which had no batteries or alerts, and
/// format 2, which had no editions or second batteries.
Scores::Tables tables_in(const json& document) {
    json tables = document.at("tables");
    if (document.value("format", json(1)) < 2) {
        for (json& table : tables.get_ref<json::array_t&>()) {
            table.emplace("battery", "");
            for (json& entry : table.at("entries")) {
                entry.emplace("alert", 0);
            }
        }
    }
    if (document.value("format", json(1)) < 3) {
        for (json& table : tables.get_ref<json::array_t&>()) {
            table.emplace("edition", 1);
            table.emplace("second_battery", "");
        }
    }
    return read_tables(tables);
}

Scores::Tables guests_in(const json& document) {
    return read_tables(document.value("guests", json::array()));
}

json write_tables(const Scores::Tables& tables) {
    json written = json::array();
    for (const auto& [table, entries] : tables) {
        written.emplace_back(table)["entries"] = entries;
    }
    return written;
}

void enter_in(std::vector<ScoreEntry>& entries, const ScoreEntry& entry, std::size_t room) {
    if (const auto same = std::ranges::find(entries, entry.id, &ScoreEntry::id);
        same == entries.end()) {
        entries.push_back(entry);
    } else if (entry.score >= same->score) {
        *same = entry;
    }
    // An id begins with the time, so of two equal scores the earlier is higher.
    std::ranges::sort(entries, [](const ScoreEntry& a, const ScoreEntry& b) {
        return std::tie(b.score, a.id) < std::tie(a.score, b.id);
    });
    entries.resize(std::min(entries.size(), room));
}

} // namespace

ScoreTable table_for(const GameNotes& notes, const Rules& rules) {
    const ModeRules* mode = find_named(rules.modes, Name{notes.mode});
    const bool chooses = mode == nullptr || mode->director.find<Mode>()->difficulties;
    const bool daily = mode != nullptr && mode->director.find<Daily>() != nullptr;
    const Battery* battery = battery_of(rules, notes.setup());
    return {notes.mode,
            chooses ? notes.difficulty : "",
            notes.players,
            notes.assisted,
            notes.mods != 0 ? fmt::format("{:016x}", notes.mods) : "",
            daily ? write_date(notes.seed) : "",
            battery != nullptr ? std::string{rules.names.spell(battery->name)} : "",
            mode != nullptr ? mode->director.find<Mode>()->edition : 1,
            notes.second_battery};
}

bool is_from_earlier_game(const ScoreTable& table, const Rules& rules) {
    const ModeRules* mode = find_named(rules.modes, Name{table.mode});
    return mode != nullptr && table.edition < mode->director.find<Mode>()->edition;
}

Scores::Scores(const std::optional<std::filesystem::path>& folder)
    : file_(folder, "scores.json", scores_format) {
    refresh();
}

void Scores::refresh() {
    file_.read([this](const json& document) { absorb(document); });
    for (const Change& change : unsaved_) {
        change(*this);
    }
    file_.merge_conflicts([this](std::string_view text) { return merge(text); });
}

/// Goes back to what the file holds. The caller then makes the unsaved changes again.
void Scores::absorb(const json& document) {
    const Tables saved = tables_in(document);
    const auto first_known = document.value("first_known_replay", std::int64_t{0});
    Tables guests = guests_in(document);
    lifetime_ = Lifetime{document};
    guests_ = std::move(guests);
    first_known_replay_ = first_known;
    for (const auto& [table, entries] : saved) {
        tables_.erase(table);
        for (const ScoreEntry& entry : entries) {
            enter(table, entry);
        }
    }
}

void Scores::enter(const ScoreTable& table, const ScoreEntry& entry) {
    enter_in(tables_[table], entry, most_entries);
}

void Scores::enter_guest(const ScoreTable& table, const ScoreEntry& entry) {
    enter_in(guests_[table], entry, top_ten);
}

void Scores::enter_if_further(const ScoreTable& table, const ScoreEntry& entry) {
    for (const ScoreEntry& known : tables_[table]) {
        if (known.id == entry.id &&
            std::pair{known.score, known.wave} >= std::pair{entry.score, entry.wave}) {
            return;
        }
    }
    enter(table, entry);
}

void Scores::write(json& document) const {
    lifetime_.write(document);
    document["first_known_replay"] = first_known_replay_;
    document["tables"] = write_tables(tables_);
    document["guests"] = write_tables(guests_);
}

std::string Scores::text() const {
    json document;
    write(document);
    return file_.text_of(std::move(document));
}

/// Each change is made again over what the file holds now. Making one twice does no harm.
bool Scores::save_unsaved() {
    const auto change_and_write = [this](json& document) {
        if (document.empty()) {
            first_known_replay_ = no_replay;
        }
        for (const Change& change : unsaved_) {
            change(*this);
        }
        write(document);
    };
    if (!unsaved_.empty() &&
        file_.update([this](const json& document) { absorb(document); }, change_and_write)) {
        unsaved_.clear();
    }
    return unsaved_.empty();
}

bool Scores::add(const std::optional<ScoreTable>& table, const ScoreEntry& entry,
                 const Totals& totals, std::int64_t replay_order) {
    unsaved_.emplace_back([=](Scores& scores) {
        scores.first_known_replay_ = std::min(scores.first_known_replay_, replay_order);
        scores.lifetime_.count(entry.id, totals);
        if (table && entry.score > 0) {
            std::vector<ScoreEntry>& entries = scores.tables_[*table];
            const std::size_t room = std::max(entries.size(), top_ten);
            scores.enter_if_further(*table, entry);
            entries.resize(std::min(entries.size(), room));
        }
    });
    return save_unsaved();
}

bool Scores::merge(std::string_view text) {
    file_.read_copy(text, [this](const json& document) {
        unsaved_.emplace_back([tables = tables_in(document), guests = guests_in(document),
                               lifetime = Lifetime{document}](Scores& scores) {
            scores.lifetime_.merge(lifetime);
            for (const auto& [table, entries] : guests) {
                for (const ScoreEntry& entry : entries) {
                    scores.enter_guest(table, entry);
                }
            }
            for (const auto& [table, entries] : tables) {
                for (const ScoreEntry& entry : entries) {
                    scores.enter_if_further(table, entry);
                }
            }
        });
    });
    return save_unsaved();
}

void Scores::add_guest(const ScoreTable& table, const ScoreEntry& entry) {
    unsaved_.emplace_back([=](Scores& scores) { scores.enter_guest(table, entry); });
    save_unsaved();
}

void Scores::remove_guests(const ScoreTable& table) {
    unsaved_.emplace_back([=](Scores& scores) { scores.guests_.erase(table); });
    save_unsaved();
}

void Scores::rename(const std::string& id, const std::string& name) {
    unsaved_.emplace_back([=](Scores& scores) {
        for (auto& [table, entries] : scores.tables_) {
            for (ScoreEntry& entry : entries) {
                entry.name = entry.id == id ? name : entry.name;
            }
        }
    });
    save_unsaved();
}

std::int64_t Scores::best(const ScoreTable& table) const {
    const auto found = tables_.find(table);
    return found != tables_.end() ? found->second.front().score : 0;
}

int Scores::rank_of(const ScoreTable& table, const std::string& id) const {
    const auto found = tables_.find(table);
    if (found == tables_.end()) {
        return 0;
    }
    const std::vector<ScoreEntry>& entries = found->second;
    const auto place =
        static_cast<std::size_t>(std::ranges::find(entries, id, &ScoreEntry::id) - entries.begin());
    return place < std::min(entries.size(), top_ten) ? static_cast<int>(place) + 1 : 0;
}

} // namespace flakfall::storage
