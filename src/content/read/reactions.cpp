#include "content/read/reactions.hpp"

#include "sim/components/reactions.hpp"
#include "sim/rules/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall {

void check_reaction(Reader& reader, const Node& table) {
    const auto has = [&](std::string_view key) { return table.find(key) != nullptr; };
    const auto is_unknown = [](std::string_view key) {
        return key != "near" && find_field(component_type<Reactions>().fields, key) == nullptr;
    };
    if (reader.from_replay || std::ranges::any_of(table.keys(), is_unknown)) {
        return; // The key that is missing may be the one that is misspelt.
    }
    Words actions;
    std::ranges::transform(reaction_actions(), std::back_inserter(actions), &Field::name);
    const std::string name = excerpt(table.path);
    if (!has("when") && !has("every")) {
        reader.missing(
            table, fmt::format("nothing sets off {}", name),
            R"(Give it an event, as in when = "damaged", or a period, as in every = 2.)");
    } else if (std::ranges::none_of(actions, has)) {
        reader.missing(table, fmt::format("{} does nothing", name),
                       fmt::format("Give it one of {}.", fmt::join(actions, ", ")));
    } else if (has("near") && table.find("near")->is_table() &&
               table.find(Words{"near", "radius"}) == nullptr) {
        reader.missing(*table.find("near"), fmt::format("{}.near has no radius", name),
                       "Add it, as in near = { radius = 150 }.");
    }
}

} // namespace flakfall
