#pragma once

#include "core/expect.hpp"
#include "ecs/component_map.hpp"
#include "ecs/type_id.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>
#include <utility>

namespace flakfall {

/// The classes that a query's entities must not have.
template <typename... Components>
struct Without {};

/// Entities, and a map for each component class.
///
/// Anything may be created, destroyed, added, removed or switched during a query:
/// - the change shows at once to `alive`, `has`, `get` and queries begun later;
/// - an entity is visited at most once, and only if it matches when its turn comes;
/// - a component added during the query does not bring its entity into the query;
/// - no reference to a component moves or dangles until the outermost query ends.
///
/// Outside a query, removing a component may move others of its class, and of the classes that are
/// kept in order with it. Adding never does.
class EntityManager {
public:
    EntityManager();
    template <typename... Components>
    Entity create(const Components&... components) {
        const Entity entity = occupy_slot();
        (add(entity, components), ...);
        return entity;
    }

    /// Does nothing for a stale handle.
    void destroy(Entity entity);

    bool alive(Entity entity) const {
        return entity.index < generations_.size() &&
               generations_[entity.index] == entity.generation;
    }

    std::size_t size() const { return generations_.size() - free_slots_.size(); }

    Serial serial(Entity entity) const {
        expect(alive(entity), "serial: the entity is gone");
        return serials_[entity.index];
    }

    template <typename Component>
    Component& add(Entity entity, const Component& component = {}) {
        expect(alive(entity), "add: the entity is gone");
        ComponentMap<Component>& map = make_map<Component>();
        expect(!map.is_stored(entity.index), "add: the entity already has this component");
        ++changes_;
        return map.add(entity, component);
    }

    /// The entity's component, on or off, which is added first if it has none.
    template <typename Component>
    Component& ensure(Entity entity) {
        auto* present = stored<Component>(entity);
        return present != nullptr ? *present : add<Component>(entity);
    }

    /// Does nothing if the component is absent.
    template <typename Component>
    void remove(Entity entity) {
        if (stored<Component>(entity) != nullptr) {
            vacate(*find_map<Component>(), entity.index);
        }
    }

    /// Removes a class from every entity on which it is switched on.
    template <typename Component>
    void remove_all() {
        each<Component>([&](Entity entity, Component&) { remove<Component>(entity); });
    }

    /// Null if the entity is gone, or the component is absent or switched off.
    template <typename Component>
    Component* try_get(Entity entity) {
        ComponentMap<Component>* map = find_map<Component>();
        const std::uint32_t entry = map != nullptr ? map->entry(entity.index) : SparseIndex::absent;
        return entry < SparseIndex::skip_bit && alive(entity) ? &map->at(entry) : nullptr;
    }
    template <typename Component>
    const Component* try_get(Entity entity) const {
        return writable().try_get<Component>(entity);
    }

    template <typename Component>
    Component& get(Entity entity) {
        auto* component = try_get<Component>(entity);
        expect(component != nullptr, "get: the entity lacks this component");
        return *component;
    }
    template <typename Component>
    const Component& get(Entity entity) const {
        return writable().get<Component>(entity);
    }

    template <typename Component>
    bool has(Entity entity) const {
        return alive(entity) && is_on(find_map<Component>(), entity.index);
    }

    /// Like `try_get`, but also finds a component that is switched off.
    template <typename Component>
    Component* stored(Entity entity) {
        ComponentMap<Component>* map = find_map<Component>();
        const bool found = map != nullptr && alive(entity) && map->is_stored(entity.index);
        return found ? &map->at(map->position(entity.index)) : nullptr;
    }
    template <typename Component>
    const Component* stored(Entity entity) const {
        return writable().stored<Component>(entity);
    }

    /// A component that is off keeps its data, and counts as absent until it is on again.
    template <typename Component>
    void switch_to(Entity entity, bool on) {
        expect(stored<Component>(entity) != nullptr, "switch_to: the entity lacks this component");
        find_map<Component>()->switch_to(entity.index, on);
        ++changes_;
    }

    /// Has `line_up` put the entities with all these classes first in each map, in one order. A
    /// query of any of them then runs over those as over plain arrays. A class can be in one
    /// ordering.
    template <typename... Components>
    void keep_in_order() {
        expect(((make_map<Components>().ordering == SparseIndex::unordered) && ...),
               "keep_in_order: a class is in another ordering");
        ((find_map<Components>()->ordering = static_cast<int>(orderings_.size())), ...);
        orderings_.push_back({type_id<Components>...});
    }

    /// Takes the newcomers into each ordering. It moves components, and changes nothing but speed.
    void line_up();

    /// Calls `visit(components...)` or `visit(entity, components...)`, in no particular order.
    template <typename... Required, typename... Excluded, typename Visit>
    void each(Without<Excluded...> without, Visit visit) {
        query<Required...>(without, [&](Entity entity, Required&... components) {
            call(visit, entity, components...);
        });
    }
    template <typename... Required, typename... Excluded, typename Visit>
    void each(Without<Excluded...> without, Visit visit) const {
        writable().query<Required...>(without, [&](Entity entity, const Required&... components) {
            call(visit, entity, components...);
        });
    }
    template <typename... Required, typename Visit>
    void each(Visit visit) {
        each<Required...>(Without<>{}, visit);
    }
    template <typename... Required, typename Visit>
    void each(Visit visit) const {
        each<Required...>(Without<>{}, visit);
    }

    /// Like `each`, oldest entity first: for work whose order shows in the result.
    template <typename... Required, typename... Excluded, typename Visit>
    void each_in_order(Without<Excluded...> without, Visit visit) {
        const QueryScope scope{*this};
        const std::size_t first = ordered_.size();
        query<Required...>(without, [&](Entity entity, Required&...) {
            ordered_.push_back({serials_[entity.index], entity});
        });
        sort_ordered_from(first);
        const std::size_t end = ordered_.size();
        for (std::size_t next = first; next < end; ++next) {
            const Entity entity = ordered_[next].entity;
            if ((has<Required>(entity) && ...) && !(has<Excluded>(entity) || ...)) {
                call(visit, entity, get<Required>(entity)...);
            }
        }
        ordered_.resize(first);
    }
    template <typename... Required, typename Visit>
    void each_in_order(Visit visit) {
        each_in_order<Required...>(Without<>{}, visit);
    }
    template <typename... Required, typename... Excluded, typename Visit>
    void each_in_order(Without<Excluded...> without, Visit visit) const {
        writable().each_in_order<Required...>(without,
                                              [&](Entity entity, const Required&... components) {
                                                  call(visit, entity, components...);
                                              });
    }
    template <typename... Required, typename Visit>
    void each_in_order(Visit visit) const {
        each_in_order<Required...>(Without<>{}, visit);
    }

    template <typename... Required, typename... Excluded>
    int count(Without<Excluded...> without = {}) const {
        int found = 0;
        each<Required...>(without, [&](const Required&...) { ++found; });
        return found;
    }

    /// Makes `each` run backward, with which a test shows that no result depends on its order.
    void reverse_queries(bool reversed) { reversed_ = reversed; }

private:
    using Ordering = std::vector<std::size_t>; ///< Type ids.

    struct Ranked {
        Serial serial;
        Entity entity;
    };

    /// Owns a map, and copies it when the manager is copied.
    struct OwnedMap {
        OwnedMap() = default;
        OwnedMap(const OwnedMap& other) : map(other.map ? other.map->clone() : nullptr) {}
        OwnedMap(OwnedMap&&) noexcept = default;
        OwnedMap& operator=(OwnedMap other) noexcept {
            map = std::move(other.map);
            return *this;
        }
        ~OwnedMap() = default;

        std::unique_ptr<SparseIndex> map;
    };

    /// Keeps the holes left by removals open for as long as any query runs.
    class QueryScope {
    public:
        explicit QueryScope(EntityManager& manager) : manager_(manager) { ++manager_.queries_; }
        QueryScope(const QueryScope&) = delete;
        QueryScope& operator=(const QueryScope&) = delete;
        ~QueryScope() {
            if (--manager_.queries_ == 0 && !manager_.maps_with_holes_.empty()) {
                manager_.close_holes();
            }
        }

    private:
        EntityManager& manager_;
    };

    template <typename... Required, typename... Excluded, typename Visit>
    void query(Without<Excluded...> without, Visit visit) {
        const std::tuple maps{find_map<Required>()...};
        const std::array<const SparseIndex*, sizeof...(Required)> indexes{find_map<Required>()...};
        if (std::ranges::find(indexes, nullptr) != indexes.end()) {
            return;
        }
        const SparseIndex& shortest = *std::ranges::min(indexes, {}, &SparseIndex::packed_size);
        const std::uint32_t size = shortest.packed_size();
        // What is added later lies beyond these ends, as does whatever has the skip bit.
        const std::tuple ends{End<Required>{find_map<Required>()->packed_size()}...};
        const QueryScope scope{*this};
        for (std::uint32_t turn =
                 sweep<Required...>(without, shortest, lined_up_in(indexes), visit);
             turn < size; ++turn) {
            const Entity entity = shortest.owner(reversed_ ? size - 1 - turn : turn);
            if (entity != Entity{} &&
                ((std::get<ComponentMap<Required>*>(maps)->entry(entity.index) <
                  std::get<End<Required>>(ends).position) &&
                 ...) &&
                !(is_on(find_map<Excluded>(), entity.index) || ...)) {
                visit(entity, std::get<ComponentMap<Required>*>(maps)->at(
                                  std::get<ComponentMap<Required>*>(maps)->entry(entity.index))...);
            }
        }
    }

    /// Visits the first positions, which are lined up, as plain arrays, stepping over the excluded
    /// entities. It stops if the visitor changes what entities have, and gives the position
    /// reached.
    template <typename... Required, typename... Excluded, typename Visit>
    std::uint32_t sweep(Without<Excluded...> /*without*/, const SparseIndex& owners,
                        std::uint32_t count, Visit visit) {
        constexpr std::uint32_t run = std::min({ComponentMap<Required>::page_size...});
        const std::size_t gaps_before = gaps_.size();
        if (count == 0 ||
            !list_gaps(std::array<const SparseIndex*, sizeof...(Excluded)>{find_map<Excluded>()...},
                       owners, count)) {
            return 0;
        }
        const std::uint64_t changes_before = changes_;
        std::uint32_t position = 0;
        while (position < count && changes_ == changes_before) {
            const std::uint32_t gap = gaps_.size() > gaps_before ? gaps_.back() : count;
            if (gap <= position) {
                position = std::max(position, gap + 1);
                gaps_.pop_back();
                continue;
            }
            const std::tuple values{&find_map<Required>()->at(position)...};
            const std::size_t length = std::min(gap - position, run - position % run);
            std::size_t done = 0;
            for (; done < length && changes_ == changes_before; ++done) {
                visit(owners.owner(position + static_cast<std::uint32_t>(done)),
                      std::get<Required*>(values)[done]...);
            }
            position += static_cast<std::uint32_t>(done);
        }
        gaps_.resize(gaps_before);
        return position;
    }

    template <typename Component>
    struct End {
        std::uint32_t position;
    };

    template <typename Visit, typename... Components>
    static void call(Visit& visit, Entity entity, Components&... components) {
        if constexpr (std::is_invocable_v<Visit&, Entity, Components&...>) {
            visit(entity, components...);
        } else {
            visit(components...);
        }
    }

    static bool is_on(const SparseIndex* map, std::uint32_t slot) {
        return map != nullptr && map->is_on(slot);
    }

    template <typename Component>
    ComponentMap<Component>* find_map() const {
        const std::size_t id = type_id<Component>;
        return id < maps_.size() ? static_cast<ComponentMap<Component>*>(maps_[id].map.get())
                                 : nullptr;
    }

    template <typename Component>
    ComponentMap<Component>& make_map() {
        if (find_map<Component>() == nullptr) [[unlikely]] {
            adopt_map(type_id<Component>, []() -> std::unique_ptr<SparseIndex> {
                return std::make_unique<ComponentMap<Component>>();
            });
        }
        return *find_map<Component>();
    }

    /// Out of line, so that `add` is small enough to be inlined.
    void adopt_map(std::size_t id, std::unique_ptr<SparseIndex> (*make)());

    /// Lets the const functions share the others' code. They change nothing that shows.
    EntityManager& writable() const { return const_cast<EntityManager&>(*this); }

    Entity occupy_slot() {
        if (free_slots_.empty()) {
            serials_.push_back(next_serial_++);
            return {static_cast<std::uint32_t>(generations_.size()), generations_.emplace_back(1)};
        }
        const std::uint32_t index = free_slots_.back();
        free_slots_.pop_back();
        serials_[index] = next_serial_++;
        return {index, generations_[index]};
    }

    /// Pushes the positions of the excluded on `gaps_`, the first on top. False if they are too
    /// many to be worth it.
    bool list_gaps(std::span<const SparseIndex* const> excluded, const SparseIndex& owners,
                   std::uint32_t count);
    std::uint32_t lined_up_in(std::span<const SparseIndex* const> maps) const;
    void vacate(SparseIndex& map, std::uint32_t slot);
    void close_holes();
    void sort_ordered_from(std::size_t first) const;

    std::vector<std::uint32_t> generations_; ///< By slot.
    std::vector<Serial> serials_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<OwnedMap> maps_;                ///< By type id.
    std::vector<SparseIndex*> maps_with_holes_; ///< Empty between queries.
    std::vector<std::uint32_t> moving_;         ///< Likewise.
    std::vector<std::uint32_t> gaps_;           ///< A stack, shared by nested sweeps.
    std::vector<std::size_t> ids_in_use_;
    std::vector<Ordering> orderings_;
    std::uint64_t changes_ = 0; ///< Counts additions, removals and switches.
    Serial next_serial_ = 0;
    bool reversed_ = false;
    mutable int queries_ = 0;
    mutable std::vector<Ranked> ordered_; ///< A stack, shared by nested ordered queries.
};

} // namespace flakfall
