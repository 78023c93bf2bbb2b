#include "core/random.hpp"
#include "ecs/entity_manager.hpp"

#include <doctest/doctest.h>

#include <optional>
#include <set>

using namespace flakfall;

namespace {

template <int Kind>
struct Cell {
    int value = 0;
};

/// The simplest thing that could be an entity manager, driven in step with the real one.
class Twins {
public:
    explicit Twins(std::uint64_t seed) : random_(seed) {
        if (seed % 2 == 0) {
            real_.keep_in_order<Cell<0>, Cell<1>>();
        }
        switches_ = seed % 4 < 2; // With none off, a query takes its fastest way.
        create();
    }

    void change_at_random() {
        Model& model = models_[random_.below(models_.size())];
        switch (random_.below(8)) {
        case 0: create(); break;
        case 1:
            if (random_.chance(0.3F)) {
                real_.destroy(model.handle);
                model = {model.handle, false};
            }
            break;
        case 2:
        case 3:
        case 4: change<0>(model); break;
        default: change<1>(model); break;
        }
    }

    /// Changes things from within a query, which must visit just what the written rules say.
    void query_while_changing() {
        if (random_.chance(0.7F)) {
            real_.line_up();
        }
        const int began = stamp_;
        const auto is_due = [&](const Model& model) {
            return model.has(0) && model.has(1) && model.slots[0]->added <= began &&
                   model.slots[1]->added <= began;
        };
        for (Model& model : models_) {
            model.touched = false;
        }
        std::set<std::size_t> visited;
        real_.each<Cell<0>, Cell<1>>([&](Entity entity, Cell<0>& cell, Cell<1>& other) {
            const auto model = std::ranges::find(models_, entity, &Model::handle);
            REQUIRE(is_due(*model));
            REQUIRE(cell.value == model->slots[0]->value);
            REQUIRE(other.value == model->slots[1]->value);
            REQUIRE(visited.insert(static_cast<std::size_t>(model - models_.begin())).second);
            while (random_.chance(0.5F)) {
                change_at_random();
            }
        });
        for (std::size_t index = 0; index < models_.size(); ++index) {
            REQUIRE((!is_due(models_[index]) || models_[index].touched || visited.contains(index)));
        }
    }

    void compare() {
        int lonely = 0;
        for (const Model& model : models_) {
            REQUIRE(real_.alive(model.handle) == model.alive);
            compare<0>(model);
            compare<1>(model);
            lonely += model.has(0) && !model.has(1) ? 1 : 0;
        }
        REQUIRE(real_.count<Cell<0>>(Without<Cell<1>>{}) == lonely);
    }

private:
    struct Slot {
        int value;
        int added;
        bool on = true;
    };

    struct Model {
        Entity handle;
        bool alive = true;
        bool touched = false;
        std::array<std::optional<Slot>, 2> slots{};

        bool has(std::size_t kind) const { return slots[kind] && slots[kind]->on; }
    };

    void create() { models_.push_back({real_.create()}); }

    template <int Kind>
    void change(Model& model) {
        std::optional<Slot>& slot = model.slots[Kind];
        model.touched = true;
        if (!slot && model.alive) {
            ++stamp_;
            slot = Slot{stamp_, stamp_};
            real_.add(model.handle, Cell<Kind>{stamp_});
        } else if (slot && switches_ && random_.chance(0.5F)) {
            slot->on = !slot->on;
            real_.switch_to<Cell<Kind>>(model.handle, slot->on);
        } else {
            slot.reset();
            real_.remove<Cell<Kind>>(model.handle);
        }
    }

    template <int Kind>
    void compare(const Model& model) {
        const auto* cell = real_.stored<Cell<Kind>>(model.handle);
        REQUIRE((cell != nullptr ? cell->value : 0) ==
                (model.slots[Kind] ? model.slots[Kind]->value : 0));
        REQUIRE(real_.has<Cell<Kind>>(model.handle) == model.has(Kind));
    }

    Random random_;
    EntityManager real_;
    std::vector<Model> models_;
    int stamp_ = 0;
    bool switches_;
};

} // namespace

TEST_CASE("the entity manager matches a simple model under random use") {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        Twins twins{seed};
        for (int round = 0; round < 100; ++round) {
            for (int change = 0; change < 60; ++change) {
                twins.change_at_random();
            }
            twins.query_while_changing();
            twins.compare();
        }
    }
}
