#pragma once

#include "core/color.hpp"
#include "core/name.hpp"
#include "core/small_list.hpp"
#include "core/vec2.hpp"

#include <variant>
#include <vector>

namespace flakfall {

/// One value of a field. Integers and enum indices are stored as `double`, and texts as `Name`.
using Scalar = std::variant<bool, double, Vec2, Color, Name>;
using Scalars = std::vector<Scalar>;

/// Whatever a field can hold, for code that handles any field.
using Value = std::variant<Scalar, Scalars, Weights>;

enum class ValueKind { flag, whole, number, vector, color, name, text, choice, weights };

/// How a member of type `Stored` becomes a `Value` and comes back.
template <typename Stored>
struct ValueTraits {
    static constexpr bool is_number = !std::is_class_v<Stored> && !std::is_same_v<Stored, bool>;
    static constexpr std::size_t most_items = 0;
    static constexpr ValueKind kind = std::is_same_v<Stored, bool>    ? ValueKind::flag
                                      : std::is_enum_v<Stored>        ? ValueKind::choice
                                      : std::is_integral_v<Stored>    ? ValueKind::whole
                                      : std::is_same_v<Stored, float> ? ValueKind::number
                                      : std::is_same_v<Stored, Vec2>  ? ValueKind::vector
                                      : std::is_same_v<Stored, Color> ? ValueKind::color
                                                                      : ValueKind::name;

    static Scalar pack(Stored stored) {
        if constexpr (is_number) {
            return static_cast<double>(stored);
        } else {
            return stored;
        }
    }

    static Stored unpack(const Value& value) {
        const auto& scalar = std::get<Scalar>(value);
        if constexpr (std::is_enum_v<Stored>) {
            return static_cast<Stored>(static_cast<int>(std::get<double>(scalar)));
        } else if constexpr (is_number) {
            return static_cast<Stored>(std::get<double>(scalar));
        } else {
            return std::get<Stored>(scalar);
        }
    }
};

template <typename Item, std::size_t Capacity>
struct ValueTraits<SmallList<Item, Capacity>> {
    static constexpr std::size_t most_items = Capacity;
    static constexpr ValueKind kind = ValueTraits<Item>::kind;

    static Scalars pack(const SmallList<Item, Capacity>& list) {
        Scalars scalars;
        for (const Item& item : list) {
            scalars.push_back(ValueTraits<Item>::pack(item));
        }
        return scalars;
    }

    static SmallList<Item, Capacity> unpack(const Value& value) {
        SmallList<Item, Capacity> list;
        for (const Scalar& scalar : std::get<Scalars>(value)) {
            list.push_back(ValueTraits<Item>::unpack(scalar));
        }
        return list;
    }
};

template <>
struct ValueTraits<Weights> {
    static constexpr std::size_t most_items = 0;
    static constexpr ValueKind kind = ValueKind::weights;

    static Weights pack(const Weights& weights) { return weights; }
    static Weights unpack(const Value& value) { return std::get<Weights>(value); }
};

} // namespace flakfall
