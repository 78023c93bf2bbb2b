#include "missions/editing/store_draft.hpp"

#include "content/tree/parse.hpp"
#include "content/value_text.hpp"
#include "missions/files/new_missions.hpp"
#include "missions/mission_toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::missions {
namespace {

class DraftWriter {
public:
    DraftWriter(const PlayableMission& opened, const NameBook& names, Node& tree)
        : opened_(opened), names_(names), tree_(tree), key_(names.spell(opened.name)) {}

    void write(const Draft& draft) {
        Draft before = draft_of(opened_);
        write_mission(before.as_mission(names_), draft.as_mission(names_));
        if (draft.chosen_place) {
            start_place_from(opened_, draft.chosen_place, before);
        }
        write_place(before.as_place(names_), draft.as_place(names_), draft.chosen_place);
    }

private:
    Node& mission() { return table_at(tree_, {"mission", key_}); }

    /// A value at its default is left out, unless the table inherits another.
    template <typename Record>
    void write_fields(Node& table, const Record* before, const Record& after, bool inherits) const {
        static const Record defaults{};
        for (const Field& field : fields_of<Record>()) {
            const Value value = field.get(&after);
            if (before != nullptr && value == field.get(before)) {
                continue;
            }
            const bool is_default = value == field.get(&defaults) && !field.accepts.required;
            if (is_default && (!inherits || before == nullptr)) {
                table.children.erase(std::string{field.name});
                continue;
            }
            Problems none;
            Node line = parse_toml(std::make_shared<Source>(
                                       Source{"", fmt::format("{} = {}", field.name,
                                                              write_value(field, value, names_))}),
                                   none)
                            .value_or(Node{});
            if (field.kind == ValueKind::weights) {
                table.children.erase(std::string{field.name});
                for (const Weight& gone : inherits&& before != nullptr
                                              ? std::get<Weights>(field.get(before))
                                              : Weights{}) {
                    table_at(line, {field.name})
                        .children.try_emplace(std::string{names_.spell(gone.name)},
                                              flag_node(false));
                }
            }
            merge_over(table, std::move(line));
        }
    }

    /// Writes a table of named entries, such as the sorties.
    template <typename Record>
    void write_entries(Node& owner, const std::string& key, const std::vector<Record>& before,
                       const std::vector<Record>& after, bool inherits) const {
        for (const Record& old : before) {
            if (const std::string name{names_.spell(old.name)};
                find_named(after, old.name) == nullptr) {
                erase_definition(owner, key, name);
                if (inherits) {
                    table_at(owner, {key}).children[name] = flag_node(false);
                }
            }
        }
        for (const Record& record : after) {
            const Words path{key, names_.spell(record.name)};
            const Node* written = owner.find(path);
            Node entry = written != nullptr && written->is_table() ? *written : Node{};
            write_fields(entry, find_named(before, record.name), record, inherits);
            if (!entry.children.empty()) {
                table_at(owner, path) = std::move(entry);
            }
        }
    }

    void write_mission(const Mission& before, const Mission& after) {
        const bool inherits = mission().find("extends") != nullptr;
        write_fields(mission(), &before, after, inherits);
        write_entries(mission(), "sorties", before.sorties, after.sorties, inherits);
        for (std::size_t medal = 0; medal < medal_names.size(); ++medal) {
            write_fields(table_at(mission(), {medal_names[medal]}), &before.medal_targets[medal],
                         after.medal_targets[medal], inherits);
        }
        for (const char* operation : {"set", "percent"}) {
            if (after.mode == Name{special_mission_mode} &&
                mission().find(Words{operation, "mode", plain_mission_mode}) != nullptr) {
                Node& modes = table_at(mission(), {operation, "mode"});
                Node lines =
                    std::move(modes.children.extract(std::string{plain_mission_mode}).mapped());
                merge_over(table_at(modes, {special_mission_mode}), std::move(lines));
            }
        }
    }

    /// Whether the file defines a place for this mission alone.
    bool owns(const std::string& place) const {
        const Node* defined = tree_.find(Words{"place", place});
        const auto is_there = [&](const Mission& other) { return other.place == Name{place}; };
        return defined != nullptr &&
               (defined->find("extends") != nullptr || defined->find("listed") != nullptr ||
                defined->find("title") != nullptr) &&
               std::ranges::count_if(opened_.rules->missions, is_there) == 1;
    }

    /// A place that is not the mission's own is never changed: the mission gets one that extends
    /// it.
    void write_place(const Place& before, const Place& after, Name chosen) {
        const std::string old_key = text_at(mission(), "place");
        const std::string base{names_.spell(before.name)};
        const bool is_own = !chosen && owns(old_key);
        if (const Node* listed = tree_.find(Words{"place", old_key, "listed"});
            chosen && owns(old_key) && listed != nullptr && !listed->flag) {
            erase_definition(tree_, "place", old_key);
        }
        Node place = is_own ? *tree_.find(Words{"place", old_key}) : Node{};
        const bool inherits = is_own ? place.find("extends") != nullptr : !base.empty();
        const Place* parent =
            find_named(opened_.rules->places, Name{is_own ? text_at(place, "extends") : base});
        write_fields(place, &before, after, inherits);
        write_entries(place, "land", before.land, after.land,
                      parent != nullptr && !parent->land.empty());

        std::string key = is_own ? old_key : base;
        if (!is_own && !place.children.empty()) {
            for (key = key_;
                 tree_.find(Words{"place", key}) != nullptr ||
                 (key != old_key && find_named(opened_.rules->places, Name{key}) != nullptr);) {
                key += "_place";
            }
            place.children["listed"] = flag_node(false);
            if (inherits) {
                place.children["extends"] = text_node(base);
            }
        }
        if (!place.children.empty()) {
            table_at(tree_, {"place", key}) = std::move(place);
        }
        if (chosen || key != base) {
            mission().children["place"] = text_node(key);
        }
    }

    const PlayableMission& opened_;
    const NameBook& names_;
    Node& tree_;
    std::string key_;
};

} // namespace

void store_draft(const PlayableMission& opened, const NameBook& names, const Draft& draft,
                 Node& tree) {
    DraftWriter{opened, names, tree}.write(draft);
}

} // namespace flakfall::missions
