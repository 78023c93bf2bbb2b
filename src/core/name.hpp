#pragma once

#include "core/hash.hpp"

#include <compare>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall {

/// A name from the data, stored as a hash of its text, so that it is the same after a reload and in
/// every build. The empty text is "no name".
class Name {
public:
    constexpr Name() = default;
    constexpr explicit Name(std::string_view text)
        : id_(text.empty() ? 0 : Hash{}.add_text(text).value()) {}

    constexpr explicit operator bool() const { return id_ != 0; }
    constexpr std::uint64_t id() const { return id_; }
    friend constexpr auto operator<=>(Name, Name) = default;

private:
    std::uint64_t id_ = 0;
};

/// Maps each `Name` back to its text, for display.
class NameBook {
public:
    Name add(std::string_view text) {
        return spellings_.try_emplace(Name{text}, text).first->first;
    }

    void add_all(const NameBook& other) {
        spellings_.insert(other.spellings_.begin(), other.spellings_.end());
    }

    std::string_view spell(Name name) const {
        const auto found = spellings_.find(name);
        return found == spellings_.end() ? std::string_view{} : found->second;
    }

private:
    std::map<Name, std::string> spellings_;
};

/// The item whose `name` member matches, or null.
template <typename Items>
auto* find_named(Items& items, Name name) {
    decltype(&*items.begin()) none = nullptr;
    for (auto& item : items) {
        if (item.name == name) {
            return &item;
        }
    }
    return none;
}

/// One entry of a table of weights by name.
struct Weight {
    Name name;
    float weight = 0;

    friend bool operator==(const Weight&, const Weight&) = default;
};
using Weights = std::vector<Weight>;

} // namespace flakfall
