#pragma once

#include "core/value.hpp"

#include <string_view>
#include <vector>

// A struct that comes from the data lists its fields once. That list serves the loader, overrides,
// `--dump`, the inspector and the reference in docs/.

namespace flakfall {

enum class Role {
    setting, ///< Given by the data. Systems never write a setting.
    look,    ///< A setting that only changes what is seen or heard.
    start,   ///< State whose first value may come from the data.
    state,   ///< Written by systems, and kept through a reload.
    /// A flag that is true in every new game. Only the migration of an old replay makes it false,
    /// to get the behaviour that the replay was recorded with. Modders never see it.
    fix,
};

/// The values that a field takes.
struct Accepts {
    std::string_view unit{};
    double least = 0;
    double most = 0;
    /// The kind of thing that a name must refer to: "prefab", "image"...
    std::string_view domain{};
    std::vector<std::string_view> choices{};
    bool required = false;
    bool free_text = false;
};

inline Accepts name_of(std::string_view domain) {
    return {.domain = domain};
}

inline Accepts required(Accepts accepts) {
    accepts.required = true;
    return accepts;
}

/// Accepts one of these words, which must be in the order of the enum's values.
inline Accepts one_of(std::vector<std::string_view> choices) {
    return {.choices = std::move(choices)};
}

inline Accepts any_text() {
    return {.free_text = true};
}

struct Field {
    std::string_view name;
    Role role = Role::setting;
    ValueKind kind = ValueKind::number;
    std::size_t most_items = 0; ///< 0 unless the field is a list.
    Accepts accepts;
    std::string_view help;
    Value (*get)(const void* record) = nullptr;
    void (*set)(void* record, const Value& value) = nullptr;

    bool is_setting() const { return role != Role::start && role != Role::state; }
    /// Whether a mod may give the field.
    bool is_key() const { return role != Role::state && role != Role::fix; }
    bool is_list() const { return most_items > 0; }
};

using Fields = std::vector<Field>;

inline const Field* find_field(const Fields& fields, std::string_view name) {
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

/// The field list of a struct that is not a component. Specialised beside the struct.
template <typename Record>
const Fields& fields_of();

namespace detail {

template <typename Record, typename Member>
Record record_with(Member Record::*);

template <auto First, auto... Rest>
struct MemberPath {
    using Record = decltype(record_with(First));

    static auto& in(auto* record) { return ((record->*First).*....*Rest); }

    using Traits = ValueTraits<std::remove_cvref_t<decltype(in(std::declval<Record*>()))>>;

    static Value get(const void* record) {
        return Traits::pack(in(static_cast<const Record*>(record)));
    }
    static void set(void* record, const Value& value) {
        in(static_cast<Record*>(record)) = Traits::unpack(value);
    }
};

template <Role FieldRole, auto... Members>
Field field(std::string_view name, Accepts accepts, std::string_view help) {
    using Path = MemberPath<Members...>;
    const ValueKind kind = accepts.free_text ? ValueKind::text : Path::Traits::kind;
    return {name, FieldRole, kind,     Path::Traits::most_items, std::move(accepts),
            help, Path::get, Path::set};
}

} // namespace detail

// These make a `Field`, one for each role. `Members` is a pointer to a member, or a path of such
// pointers into a nested struct.
template <auto... Members>
constexpr auto setting = detail::field<Role::setting, Members...>;
template <auto... Members>
constexpr auto look = detail::field<Role::look, Members...>;
template <auto... Members>
constexpr auto start = detail::field<Role::start, Members...>;
template <auto... Members>
constexpr auto state = detail::field<Role::state, Members...>;
template <auto... Members>
constexpr auto fix_flag = detail::field<Role::fix, Members...>;

} // namespace flakfall
