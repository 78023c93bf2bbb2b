#include "content/read/warnings/audit.hpp"

#include <fmt/format.h>

#include <utility>

namespace flakfall {

Audit::Audit(Reader& reader, const Rules& checked, Outlooks of_rules)
    : rules(checked), outlooks(std::move(of_rules)), reader_(reader) {}

std::string Audit::path_of(const Outlook& outlook) const {
    return fmt::format("{}.{}", outlook.is_mode ? "mode" : "prefab",
                       excerpt(spell(outlook.own->name)));
}

const Node* Audit::node_of(std::string_view table, Name name, const Words& within) const {
    const Node* definition = reader_.root.find(Words{table, spell(name)});
    return definition != nullptr ? definition->find(within) : nullptr;
}

const Node* Audit::node_of(const Outlook& holder, const ComponentType& type, Name entry) const {
    return node_of(holder.is_mode ? "mode" : "prefab", holder.own->name,
                   entry ? Words{type.name, spell(entry)} : Words{type.name});
}

void Audit::index_tree(const Node& node) {
    is_indexed_ = true;
    has_mods_ = has_mods_ || (node.place.source && node.place.source->layer > 0);
    if (node.find("set") != nullptr || node.find("percent") != nullptr) {
        layers_.push_back(&node);
    }
    for (const auto& [key, child] : node.children) {
        index_tree(child);
    }
}

const Node* Audit::node_of(const Change& change) {
    if (!is_indexed_) {
        index_tree(reader_.root);
    }
    Words path{change.operation == Change::Operation::percent ? "percent" : "set",
               change.on_mode ? "mode" : "prefab", spell(change.reach.front())};
    if (change.type->id != type_id<Mode>) {
        path.push_back(change.type->name);
    }
    if (change.entry) {
        path.push_back(spell(change.entry));
    }
    // Of several layers that write the line, the last to be loaded is the likeliest to be at fault.
    const Node* found = nullptr;
    for (const Node* layer : layers_) {
        const Node* table = layer->find(path);
        const bool has_line =
            table != nullptr && table->is_table() &&
            (change.field == nullptr || table->find(split_path(change.field->name)) != nullptr);
        if (has_line && (found == nullptr || is_later_than(table, found->place))) {
            found = table;
        }
    }
    return found;
}

void Audit::warn(const Node* node, const Finding& finding) {
    if (node == nullptr) {
        return;
    }
    const Node* key = finding.key.empty() ? nullptr : node->find(split_path(finding.key));
    const Location& place = (key != nullptr ? key : node)->key_place;
    if (place.source->layer == 0 && !is_indexed_) {
        index_tree(reader_.root);
    }
    if (place.source->layer > 0 || !has_mods_) {
        reader_.problems.warning(place, fmt::format("{} {}", excerpt(node->path), finding.cause),
                                 finding.fix);
    }
}

void Verdicts::Verdict::add(const Node* table, const std::optional<Finding>& found,
                            bool is_of_author) {
    can_act = can_act || !found;
    if (!can_act && (!finding || is_of_author)) {
        node = table;
        finding = found;
    }
}

bool Verdicts::is_written_in(const Outlook& holder, const Node& node) const {
    return node.path.starts_with(audit_.path_of(holder) + '.');
}

void Verdicts::record(const Outlook& holder, const ComponentType& type, Name entry,
                      const std::optional<Finding>& finding) {
    if (const Node* node = holder.own_record(type, entry) != nullptr
                               ? audit_.node_of(holder, type, entry)
                               : nullptr) {
        of_nodes_[node->path].add(node, finding, finding && is_written_in(holder, *node));
        return;
    }
    // Each layer's first line stands for all that the layer gives the component or entry.
    const Overrides* layer = nullptr;
    for (const LayeredChange& one : holder.changes) {
        const Change& change = *one.change;
        if (change.type == &type && (!entry || change.entry == entry) && !one.is_of_status &&
            adds_its_part(change) && std::exchange(layer, one.layer) != one.layer) {
            record(holder, change, finding);
        }
    }
}

void Verdicts::record_each_key(const Outlook& holder, const ComponentType& type, Name entry,
                               const std::optional<Finding>& finding) {
    const Node* table = audit_.node_of(holder, type, entry);
    if (table == nullptr || table->children.empty()) {
        record(holder, type, entry, finding);
        return;
    }
    for (const auto& [key, node] : table->children) {
        of_nodes_[node.path].add(table, finding, finding && is_written_in(holder, node));
    }
}

void Verdicts::record(const Outlook& holder, const Change& change,
                      const std::optional<Finding>& finding) {
    of_changes_[&change].add(nullptr, finding, change.reach.front() == holder.own->name);
}

void Verdicts::record(const Node* node, const std::optional<Finding>& finding) {
    if (node != nullptr) {
        of_nodes_[node->path].add(node, finding, false);
    }
}

void Verdicts::warn() {
    for (const auto& [path, verdict] : of_nodes_) {
        if (verdict.finding && !verdict.can_act) {
            audit_.warn(verdict.node, *verdict.finding);
        }
    }
    for (const auto& [change, verdict] : of_changes_) {
        if (verdict.finding && !verdict.can_act) {
            audit_.warn(audit_.node_of(*change), *verdict.finding);
        }
    }
}

} // namespace flakfall
