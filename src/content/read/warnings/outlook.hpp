#pragma once

#include "sim/rules/rules.hpp"

#include <map>
#include <set>
#include <span>
#include <string_view>
#include <vector>

namespace flakfall {

/// One override, and the layer that it belongs to, such as a card's overrides.
struct LayeredChange {
    const Change* change = nullptr;
    const Overrides* layer = nullptr;
    bool is_of_status = false;
};

/// Whether an override gives its target the component or entry, if the target lacks it.
inline bool adds_its_part(const Change& change) {
    return change.operation == Change::Operation::set || change.operation == Change::Operation::add;
}

/// All that a prefab or a mode can become. Every override that reaches it is taken to be possible,
/// together with every other, so what an outlook rules out cannot happen in any game.
struct Outlook {
    const Blueprint* own = nullptr;
    bool is_mode = false;
    std::vector<LayeredChange> changes{};

    /// Whether the component, or that entry of it, is in the blueprint or can be added.
    bool may_have(const ComponentType& type, Name entry = {}) const;
    /// Whether any of the components with these names is in the blueprint or can be added.
    bool may_have_any(std::initializer_list<std::string_view> components) const;

    /// The entries of a component such as `on` that the blueprint has or that overrides add,
    /// leaving out those that only a status adds.
    std::vector<Name> entries_of(const ComponentType& type) const;

    /// The blueprint's own record of a component or entry, or null.
    const void* own_record(const ComponentType& type, Name entry = {}) const;

    /// Whether an override changes the field with this name, in any entry.
    bool is_changed(const ComponentType& type, std::string_view field) const;
};

/// A field that brings an entity of `prefab` into the game, such as `turret.fires`.
struct Making {
    Name prefab{};
    const ComponentType* type = nullptr;
    const Overrides* layer = nullptr; ///< Null if the field is the blueprint's own.
};

/// Every field of a prefab or mode, or of an override that reaches it, that makes an entity.
std::vector<Making> makings_of(const Outlook& outlook);

/// The statuses that a prefab or mode starts with or gives, under any layer but the `excluded`
/// ones.
std::vector<Name> statuses_from(const Outlook& giver, const std::set<const Overrides*>& excluded);

/// The outlook of every prefab and mode, and what follows from all of them together.
class Outlooks {
public:
    /// `layers` are all the layers of overrides except statuses. `given_to_any` are the statuses
    /// that a ruleset can give to any prefab.
    Outlooks(const Rules& rules, std::span<const Overrides* const> layers,
             std::span<const Name> given_to_any);

    /// The prefabs, and then the modes.
    const std::vector<Outlook>& all() const { return all_; }
    /// Null if there is no such prefab, as for the empty name.
    const Outlook* of_prefab(Name name) const;
    const Outlook* of_mode(Name name) const;

    /// Whether a prefab, a reaction or a mode's `elite` can give the status.
    bool is_given(Name status) const { return given_.contains(status); }
    /// The components that make entities of a prefab. Waves, cards and places are not among them.
    std::set<std::string_view> makers_of(Name prefab) const;

private:
    void spread_statuses(const Rules& rules, std::span<const Name> given_to_any);

    std::vector<Outlook> all_;
    std::map<std::pair<bool, Name>, std::size_t> index_; ///< By `is_mode` and name.
    std::set<Name> given_;
    std::map<Name, std::set<std::string_view>> makers_;
};

} // namespace flakfall
