#pragma once

#include "core/expect.hpp"
#include "ecs/component_map.hpp"
#include "ecs/matching.hpp"
#include "ecs/type_id.hpp"

#include <algorithm>
#include <span>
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
///
/// A const query writes nothing, so several threads may read one manager. In return its visitor
/// may not add, remove or switch anything, even through another reference.
class EntityManager {
public:
    EntityManager();
    /// A copy made during a query is in no query itself.
    EntityManager(const EntityManager& other);
    EntityManager(EntityManager&&) noexcept = default;
    EntityManager& operator=(const EntityManager& other) { return *this = EntityManager{other}; }
    EntityManager& operator=(EntityManager&&) noexcept = default;
    ~EntityManager() = default;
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
            vacate(type_id<Component>, entity.index);
        }
    }

    /// Removes a class from every entity on which it is switched on.
    template <typename Component>
    void remove_all() {
        remove_all(type_id<Component>);
    }

    /// Null if the entity is gone, or the component is absent or switched off.
    template <typename Component>
    Component* try_get(Entity entity) {
        return find_on(find_map<Component>(), entity);
    }

    template <typename Component>
    const Component* try_get(Entity entity) const {
        return find_on(find_map<Component>(), entity);
    }

    template <typename Component>
    Component& get(Entity entity) {
        return present(try_get<Component>(entity));
    }

    template <typename Component>
    const Component& get(Entity entity) const {
        return present(try_get<Component>(entity));
    }

    template <typename Component>
    bool has(Entity entity) const {
        return alive(entity) && is_on(type_id<Component>, entity.index);
    }

    /// Like `try_get`, but also finds a component that is switched off.
    template <typename Component>
    Component* stored(Entity entity) {
        return find_stored(find_map<Component>(), entity);
    }
    template <typename Component>
    const Component* stored(Entity entity) const {
        return find_stored(find_map<Component>(), entity);
    }

    /// A component that is off keeps its data, and counts as absent until it is on again.
    template <typename Component>
    void switch_to(Entity entity, bool on) {
        expect(stored<Component>(entity) != nullptr, "switch_to: the entity lacks this component");
        find_map<Component>()->switch_to(entity.index, on);
        ++changes_;
    }

    /// Declares an ordering: `line_up` will put the entities that have all these classes first in
    /// each map, in the same order, so that queries run over them as over plain arrays. A class can
    /// be in only one ordering.
    template <typename... Components>
    void keep_in_order() {
        expect(((make_map<Components>().ordering == SparseIndex::unordered) && ...),
               "keep_in_order: a class is in another ordering");
        ((find_map<Components>()->ordering = static_cast<int>(orderings_.size())), ...);
        orderings_.push_back({type_id<Components>...});
    }

    /// Moves the entities that newly qualify for an ordering into its lined-up positions. Moves
    /// components in memory, and affects nothing but speed.
    void line_up();

    /// Calls `visit(components...)` or `visit(entity, components...)`, in no particular order.
    template <typename... Required, typename... Excluded, typename Visit>
    void each(Without<Excluded...> without, Visit visit) {
        const QueryScope scope{*this};
        query(without, visit, Column{find_map<Required>()}...);
    }

    template <typename... Required, typename... Excluded, typename Visit>
    void each(Without<Excluded...> without, Visit visit) const {
        const std::uint64_t changes_before = changes_;
        query(without, visit, Column{find_map<Required>()}...);
        expect_unchanged_since(changes_before);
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
        query_in_order(without, visit, find_map<Required>()...);
    }
    template <typename... Required, typename Visit>
    void each_in_order(Visit visit) {
        each_in_order<Required...>(Without<>{}, visit);
    }
    template <typename... Required, typename... Excluded, typename Visit>
    void each_in_order(Without<Excluded...> without, Visit visit) const {
        const std::uint64_t changes_before = changes_;
        query_in_order(without, visit, find_map<Required>()...);
        expect_unchanged_since(changes_before);
    }
    template <typename... Required, typename Visit>
    void each_in_order(Visit visit) const {
        each_in_order<Required...>(Without<>{}, visit);
    }

    template <typename... Required, typename... Excluded>
    int count(Without<Excluded...> /*without*/ = {}) const {
        return count_matches({find_map<Required>()...}, {find_map<Excluded>()...});
    }

    /// Makes `each` run backward, so that a test can show that no result depends on its order.
    void reverse_queries(bool reversed) { reversed_ = reversed; }

private:
    using Ordering = std::vector<std::size_t>; ///< Type ids.

    /// A map and its size when a query began. Components added later lie at or beyond `end`.
    template <typename Map>
    struct Column {
        explicit Column(Map* found)
            : map(found), end(found != nullptr ? found->packed_size() : 0) {}

        Map* map;
        std::uint32_t end;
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

    /// Visits the lined-up entities as plain arrays, for as long as the visitor changes nothing,
    /// and then the rest by looking each one up.
    template <typename... Excluded, typename Visit, typename... Maps>
    void query(Without<Excluded...> /*without*/, Visit& visit, Column<Maps>... columns) const {
        if (std::min({columns.end...}) == 0) {
            return;
        }
        Sweep sweep{{columns.map...}, {find_map<Excluded>()...}, reversed_};
        const SparseIndex& owners = sweep.owners();
        const std::uint32_t size = owners.packed_size();
        const std::uint64_t changes_before = changes_;
        constexpr std::uint32_t page_size = std::min({Maps::page_size...});
        std::uint32_t turn = 0;
        while (changes_ == changes_before) {
            const Sweep::Run run = sweep.next_run(turn, page_size);
            turn = run.first;
            if (run.length == 0) {
                break;
            }
            turn += visit_run(visit, owners, run, &columns.map->at(run.first)...);
        }
        for (; turn < size; ++turn) {
            const Entity entity = owners.owner(reversed_ ? size - 1 - turn : turn);
            if (entity != Entity{} && ((columns.map->entry(entity.index) < columns.end) && ...) &&
                !(is_on(type_id<Excluded>, entity.index) || ...)) {
                call(visit, entity, columns.map->at(columns.map->entry(entity.index))...);
            }
        }
    }

    /// Visits a run, and stops early if the visitor adds, removes or switches a component. Returns
    /// how many entities were visited.
    template <typename Visit, typename... Components>
    std::uint32_t visit_run(Visit& visit, const SparseIndex& owners, Sweep::Run run,
                            Components*... values) const {
        const std::uint64_t changes_before = changes_;
        std::size_t done = 0;
        for (; done < run.length && changes_ == changes_before; ++done) {
            call(visit, owners.owner(run.first + static_cast<std::uint32_t>(done)),
                 values[done]...);
        }
        return static_cast<std::uint32_t>(done);
    }

    template <typename... Excluded, typename Visit, typename... Maps>
    void query_in_order(Without<Excluded...> /*without*/, Visit& visit, Maps*... maps) const {
        if (((maps == nullptr || maps->packed_size() == 0) || ...)) {
            return;
        }
        const OldestFirst matches{{maps...}, {find_map<Excluded>()...}, serials_};
        for (std::size_t next = 0; next < matches.size(); ++next) {
            const Entity entity = matches[next];
            if (alive(entity) && (maps->is_on(entity.index) && ...) &&
                !(is_on(type_id<Excluded>, entity.index) || ...)) {
                call(visit, entity, maps->at(maps->entry(entity.index))...);
            }
        }
    }

    void expect_unchanged_since(std::uint64_t changes) const {
        expect(changes_ == changes, "the entities were changed during a const query");
    }

    template <typename Visit, typename... Components>
    static void call(Visit& visit, Entity entity, Components&... components) {
        if constexpr (std::is_invocable_v<Visit&, Entity, Components&...>) {
            visit(entity, components...);
        } else {
            visit(components...);
        }
    }

    template <typename Component>
    static Component& present(Component* component) {
        expect(component != nullptr, "get: the entity lacks this component");
        return *component;
    }

    template <typename Map>
    auto* find_on(Map* map, Entity entity) const {
        const std::uint32_t entry = map != nullptr ? map->entry(entity.index) : SparseIndex::absent;
        return entry < SparseIndex::skip_bit && alive(entity) ? &map->at(entry) : nullptr;
    }

    template <typename Map>
    auto* find_stored(Map* map, Entity entity) const {
        const bool found = map != nullptr && alive(entity) && map->is_stored(entity.index);
        return found ? &map->at(map->position(entity.index)) : nullptr;
    }

    bool is_on(std::size_t id, std::uint32_t slot) const {
        return id < maps_.size() && maps_[id] && maps_[id]->is_on(slot);
    }

    template <typename Component>
    ComponentMap<Component>* find_map() {
        const std::size_t id = type_id<Component>;
        return id < maps_.size() ? static_cast<ComponentMap<Component>*>(maps_[id].get()) : nullptr;
    }

    template <typename Component>
    const ComponentMap<Component>* find_map() const {
        const std::size_t id = type_id<Component>;
        return id < maps_.size() ? static_cast<const ComponentMap<Component>*>(maps_[id].get())
                                 : nullptr;
    }

    template <typename Component>
    ComponentMap<Component>& make_map() {
        if (find_map<Component>() == nullptr) [[unlikely]] {
            adopt_map(type_id<Component>, ComponentMap<Component>::make);
        }
        return *find_map<Component>();
    }

    /// Out of line, so that `add` is small enough to be inlined.
    void adopt_map(std::size_t id, std::unique_ptr<SparseIndex> (*make)());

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

    void remove_all(std::size_t id);
    void vacate(std::size_t id, std::uint32_t slot);
    void close_holes();

    std::vector<std::uint32_t> generations_; ///< By slot.
    std::vector<Serial> serials_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<std::unique_ptr<SparseIndex>> maps_; ///< By type id.
    std::vector<std::size_t> maps_with_holes_;       ///< Type ids. Empty between queries.
    std::vector<std::uint32_t> moving_; ///< Scratch space for `line_up` and `close_holes`.
    std::vector<std::size_t> ids_in_use_;
    std::vector<Ordering> orderings_;
    std::uint64_t changes_ = 0; ///< Counts additions, removals and switches.
    Serial next_serial_ = 0;
    bool reversed_ = false;
    int queries_ = 0; ///< How many non-const queries are running.
};

} // namespace flakfall
