#include "storage/scores.hpp"

#include "core/date.hpp"
#include "sim/siege/daily.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace flakfall {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoreTable, mode, difficulty, players, assisted, mods, date,
                                   battery)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoreEntry, id, name, score, wave, date, alert)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Totals, games, wins, ticks, shots, kills, power_ups,
                                   longest_chain)

namespace {

using nlohmann::json;

constexpr int scores_format = 2;
constexpr std::size_t most_entries = 10;
constexpr std::size_t most_counted = 100;
constexpr std::array summed{&Totals::games, &Totals::wins,  &Totals::ticks,
                            &Totals::shots, &Totals::kills, &Totals::power_ups};

/// So that no figure in a file can overflow a sum.
std::int64_t bounded(std::int64_t figure) {
    return std::clamp<std::int64_t>(figure, 0, std::int64_t{1} << 60);
}

/// Format 1 knew no batteries and no alerts.
json tables_in(const json& document) {
    json tables = document.at("tables");
    if (document.value("format", json(1)) < 2) {
        for (json& table : tables.get_ref<json::array_t&>()) {
            table.emplace("battery", "");
            for (json& entry : table.at("entries")) {
                entry.emplace("alert", 0);
            }
        }
    }
    return tables;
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
            battery != nullptr ? std::string{rules.names.spell(battery->name)} : ""};
}

bool is_from_earlier_game(const ScoreTable& table, const Rules& rules) {
    return table.battery.empty() && battery_of(rules, {Name{table.mode}}) != nullptr;
}

Scores::Scores(const std::optional<std::filesystem::path>& folder)
    : file_(folder, "scores.json", scores_format) {
    refresh();
}

void Scores::refresh() {
    file_.read([this](const json& document) { absorb(document); });
}

/// Entries that could not be saved stay, and go with the next save.
void Scores::absorb(const json& document) {
    Tables saved;
    const json tables = tables_in(document);
    for (const json& table : tables.get_ref<const json::array_t&>()) {
        table.at("entries").get_to(saved[table.get<ScoreTable>()]);
    }
    const auto lifetime = document.at("lifetime").get<Totals>();
    const auto first_known = document.value("first_known_replay", std::int64_t{0});
    counted_ = document.at("counted").get<std::map<std::string, Totals>>();
    lifetime_ = lifetime;
    first_known_replay_ = first_known;
    for (const auto& [table, entries] : saved) {
        for (const ScoreEntry& entry : entries) {
            enter(table, entry);
        }
    }
}

void Scores::enter(const ScoreTable& table, const ScoreEntry& entry) {
    std::vector<ScoreEntry>& entries = tables_[table];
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
    entries.resize(std::min(entries.size(), most_entries));
}

void Scores::count(const std::string& id, const Totals& totals) {
    if (counted_.size() >= most_counted && !counted_.contains(id)) {
        counted_.erase(counted_.begin());
    }
    Totals& before = counted_[id];
    for (const auto figure : summed) {
        lifetime_.*figure = bounded(lifetime_.*figure) +
                            std::max<std::int64_t>(totals.*figure - bounded(before.*figure), 0);
        before.*figure = std::max(before.*figure, totals.*figure);
    }
    lifetime_.longest_chain = std::max(lifetime_.longest_chain, totals.longest_chain);
}

/// Each change is made again over what the file holds now. Making one twice does no harm.
bool Scores::save_unsaved() {
    const auto write = [this](json& document) {
        if (document.empty()) {
            first_known_replay_ = no_replay;
        }
        for (const Change& change : unsaved_) {
            change(*this);
        }
        document["lifetime"] = lifetime_;
        document["counted"] = counted_;
        document["first_known_replay"] = first_known_replay_;
        document["tables"] = json::array();
        for (const auto& [table, entries] : tables_) {
            document["tables"].emplace_back(table)["entries"] = entries;
        }
    };
    if (!unsaved_.empty() &&
        file_.update([this](const json& document) { absorb(document); }, write)) {
        unsaved_.clear();
    }
    return unsaved_.empty();
}

bool Scores::add(const std::optional<ScoreTable>& table, const ScoreEntry& entry,
                 const Totals& totals, std::int64_t replay_order) {
    unsaved_.emplace_back([=](Scores& scores) {
        scores.first_known_replay_ = std::min(scores.first_known_replay_, replay_order);
        scores.count(entry.id, totals);
        if (table && entry.score > 0) {
            scores.enter(*table, entry);
        }
    });
    return save_unsaved();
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

std::int64_t Scores::best_of_any_battery(const ScoreTable& table) const {
    std::int64_t highest = best(table);
    ScoreTable sibling = table;
    for (const auto& [other, entries] : tables_) {
        sibling.battery = other.battery;
        if (other == sibling && !other.battery.empty() && !table.battery.empty()) {
            highest = std::max(highest, entries.front().score);
        }
    }
    return highest;
}

int Scores::rank_of(const ScoreTable& table, const std::string& id) const {
    const auto found = tables_.find(table);
    if (found == tables_.end()) {
        return 0;
    }
    const auto entry = std::ranges::find(found->second, id, &ScoreEntry::id);
    return entry != found->second.end() ? static_cast<int>(entry - found->second.begin()) + 1 : 0;
}

} // namespace flakfall
