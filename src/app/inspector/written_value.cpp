#include "app/inspector/written_value.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/components/statuses.hpp"

namespace flakfall::app {
namespace {

/// A copy of a game, in whose rules one value can be tried out.
class RulesTrial {
public:
    RulesTrial(const World& world, Entity entity, const EditCommand& edit)
        : world_(world), rules_(std::make_shared<Rules>(*world.rules)), entity_(entity),
          edit_(edit) {
        world_.rules = rules_;
        ModeRules* mode = find_named(rules_->modes, world.setup.mode);
        Blueprint* blueprint = entity == world.director && mode != nullptr
                                   ? &mode->director
                                   : find_named(rules_->prefabs, world.prefab_of(entity));
        if (blueprint != nullptr && blueprint->find(*edit.type) != nullptr) {
            record_ = edit.type->record(blueprint->ensure(*edit.type).data(), edit.entry);
        }
    }

    /// The field's value in the rules, or nothing if only an override gives the entity the
    /// component.
    std::optional<Value> written() const {
        return record_ != nullptr ? std::optional{edit_.field->get(record_)} : std::nullopt;
    }

    Value in_force_with(const Value& value) {
        edit_.field->set(record_, value);
        Blueprints all = blueprints_in_force(world_);
        Blueprint& own = entity_ == world_.director
                             ? all.mode
                             : *find_named(all.prefabs, world_.prefab_of(entity_));
        const auto* altered = world_.entities.try_get<Altered>(entity_);
        for (const Name name : altered != nullptr ? altered->names : Altered{}.names) {
            if (const Status* status = find_named(rules_->statuses, name)) {
                apply(status->overrides, own);
            }
        }
        const Part* part = own.find(*edit_.type);
        const void* record =
            part != nullptr ? edit_.type->record(part->data(), edit_.entry) : nullptr;
        return record != nullptr ? edit_.field->get(record) : value;
    }

private:
    World world_;
    std::shared_ptr<Rules> rules_;
    Entity entity_;
    const EditCommand& edit_;
    void* record_ = nullptr;
};

/// Finds the number to write for which `in_force` is nearest to `wanted`. Overrides only scale and
/// set, so `in_force` never decreases.
double nearest_source(double wanted, const Field& field,
                      const std::function<double(double)>& in_force) {
    const bool whole = field.kind == ValueKind::whole;
    double best = wanted;
    double result = in_force(best);
    const auto consider = [&](double number) {
        const double candidate =
            std::clamp(whole ? std::round(number) : double{static_cast<float>(number)},
                       field.accepts.least, field.accepts.most);
        if (const double outcome = in_force(candidate);
            std::abs(outcome - wanted) < std::abs(result - wanted)) {
            best = candidate;
            result = outcome;
        }
    };
    for (int round = 0; round < 3 && result != wanted && result != 0; ++round) {
        const double guess = best * wanted / result;
        consider(guess);
        if (whole) {
            consider(guess - 1);
            consider(guess + 1);
        }
    }
    return best;
}

Value source_of(const EditCommand& edit, RulesTrial& trial) {
    const auto* scalar = std::get_if<Scalar>(&edit.value);
    if (scalar == nullptr || edit.field->kind == ValueKind::choice) {
        return edit.value;
    }
    if (const auto* number = std::get_if<double>(scalar)) {
        return Scalar{nearest_source(*number, *edit.field, [&](double written) {
            return std::get<double>(std::get<Scalar>(trial.in_force_with(Scalar{written})));
        })};
    }
    if (const auto* vector = std::get_if<Vec2>(scalar)) {
        const auto in_force = [&](double written) {
            const auto both = static_cast<float>(written);
            return double{
                std::get<Vec2>(std::get<Scalar>(trial.in_force_with(Scalar{Vec2{both, both}}))).x};
        };
        return Scalar{
            Vec2{static_cast<float>(nearest_source(double{vector->x}, *edit.field, in_force)),
                 static_cast<float>(nearest_source(double{vector->y}, *edit.field, in_force))}};
    }
    return edit.value;
}

} // namespace

WrittenValue written_value(const World& world, Entity entity, const EditCommand& edit) {
    RulesTrial trial{world, entity, edit};
    const std::optional<Value> before = trial.written();
    if (!before) {
        return {edit.value, edit.value};
    }
    if (const Value unedited = trial.in_force_with(*before); unedited == edit.value) {
        return {*before, unedited, true};
    }
    const Value source = source_of(edit, trial);
    const Value in_force = trial.in_force_with(source);
    return {source, in_force};
}

} // namespace flakfall::app
