// The entity manager beside EnTT. Each benchmark is named WORK/STORE/ENTITIES.
#include "core/random.hpp"
#include "ecs/entity_manager.hpp"

#include <benchmark/benchmark.h>

#include <chrono>
#ifdef FLAKFALL_HAS_ENTT
#include <entt/entity/registry.hpp>
#endif

using namespace flakfall;

namespace {

struct Place {
    float x = 0;
    float y = 0;
};
struct Motion {
    float x = 1;
    float y = 1;
};
struct Drag {
    float share = 1;
};

// Every entity has a place, three in four have a motion, and two in four have a drag as well.

/// With `Ordered`, those classes are kept in one order.
template <typename... Ordered>
struct Ours {
    using Handle = Entity;
    Ours() {
        if constexpr (sizeof...(Ordered) > 0) {
            entities.keep_in_order<Ordered...>();
        }
    }
    Handle create() { return entities.create(Place{}); }
    template <typename Component>
    void add(Handle entity) {
        entities.add<Component>(entity);
    }
    void destroy(Handle entity) { entities.destroy(entity); }
    void settle() { entities.line_up(); }
    Place& get(Handle entity) { return entities.get<Place>(entity); }
    template <typename... Components, typename Visit>
    void each(Visit visit) {
        entities.each<Components...>(visit);
    }

    EntityManager entities;
};

#ifdef FLAKFALL_HAS_ENTT
/// With `Owned`, those classes are in an owning group.
template <typename... Owned>
struct Theirs {
    using Handle = entt::entity;
    Theirs() {
        if constexpr (sizeof...(Owned) > 0) {
            static_cast<void>(registry.group<Owned...>());
        }
    }
    Handle create() {
        const Handle entity = registry.create();
        add<Place>(entity);
        return entity;
    }
    template <typename Component>
    void add(Handle entity) {
        registry.emplace<Component>(entity);
    }
    void destroy(Handle entity) { registry.destroy(entity); }
    void settle() {}
    Place& get(Handle entity) { return registry.get<Place>(entity); }
    template <typename... Components, typename Visit>
    void each(Visit visit) {
        if constexpr (sizeof...(Owned) > 0) {
            registry.group<Components...>().each(visit);
        } else {
            registry.view<Components...>().each(visit);
        }
    }

    entt::registry registry;
};
#endif

/// A store in which a random half of the entities has been destroyed and made again, four times
/// over.
template <typename Store>
struct Churned {
    explicit Churned(std::size_t count) : handles(count) {
        create(0);
        for (int round = 0; round < 4; ++round) {
            shuffle();
            destroy(count / 2);
            create(count / 2);
        }
        shuffle();
    }

    void shuffle() {
        for (std::size_t left = handles.size(); left > 1; --left) {
            std::swap(handles[left - 1], handles[random.below(left)]);
        }
    }

    void create(std::size_t first) {
        for (std::size_t place = first; place < handles.size(); ++place) {
            handles[place] = store.create();
            if (place % 4 > 0) {
                store.template add<Motion>(handles[place]);
            }
            if (place % 4 > 1) {
                store.template add<Drag>(handles[place]);
            }
        }
        store.settle();
    }

    void destroy(std::size_t first) {
        for (std::size_t place = first; place < handles.size(); ++place) {
            store.destroy(handles[place]);
        }
    }

    Store store;
    std::vector<typename Store::Handle> handles;
    Random random{1};
};

template <typename Store, bool Creating>
void turn_over(benchmark::State& state) {
    Churned<Store> churned{static_cast<std::size_t>(state.range(0))};
    const std::size_t half = churned.handles.size() / 2;
    for ([[maybe_unused]] const auto round : state) {
        const auto began = std::chrono::steady_clock::now();
        churned.destroy(half);
        const auto destroyed = std::chrono::steady_clock::now();
        churned.create(half);
        state.SetIterationTime(std::chrono::duration<double>{
            Creating ? std::chrono::steady_clock::now() - destroyed : destroyed - began}
                                   .count());
        churned.shuffle();
    }
}

template <typename Store>
void get_each(benchmark::State& state) {
    Churned<Store> churned{static_cast<std::size_t>(state.range(0))};
    for ([[maybe_unused]] const auto round : state) {
        float sum = 0;
        for (const auto handle : churned.handles) {
            sum += churned.store.get(handle).x;
        }
        benchmark::DoNotOptimize(sum);
    }
}

template <typename Store, typename... Third>
void iterate(benchmark::State& state) {
    Churned<Store> churned{static_cast<std::size_t>(state.range(0))};
    for ([[maybe_unused]] const auto round : state) {
        churned.store.template each<Place, Motion, Third...>(
            [](Place& place, Motion& motion, Third&... drag) {
                place.x += (motion.x * ... * drag.share);
                place.y += (motion.y * ... * drag.share);
            });
        benchmark::ClobberMemory();
    }
}

template <typename ForTwo, typename ForThree>
bool enter_store(const std::string& store) {
    const auto enter = [&](const std::string& work, void (*run)(benchmark::State&)) {
        return benchmark::RegisterBenchmark((work + "/" + store).c_str(), run)
            ->Arg(1000)
            ->Arg(100'000)
            ->Arg(1'000'000);
    };
    enter("create", turn_over<ForThree, true>)->UseManualTime();
    enter("iterate_2", iterate<ForTwo>);
    enter("iterate_3", iterate<ForThree, Drag>);
    enter("get", get_each<ForThree>);
    enter("destroy", turn_over<ForThree, false>)->UseManualTime();
    return true;
}

const bool ours_entered = enter_store<Ours<Place, Motion>, Ours<Place, Motion, Drag>>("ordered") &&
                          enter_store<Ours<>, Ours<>>("unordered");
#ifdef FLAKFALL_HAS_ENTT
const bool theirs_entered =
    enter_store<Theirs<>, Theirs<>>("view") &&
    enter_store<Theirs<Place, Motion>, Theirs<Place, Motion, Drag>>("group");
#endif

} // namespace
