#pragma once

#include "sim/rules/rules.hpp"

#include <set>

namespace flakfall {

struct Content;
struct Node;

/// The title of something whose data gives none: "City shield" for `city_shield`.
std::string default_title(std::string_view name);

/// Gives a title to everything in the rules that lacks one, lines to each card that labels none,
/// and an objective to each mission whose objective would have to name a prefab. Returns the texts
/// that it made.
std::set<Name> add_default_titles(Rules& rules);

/// Gives default titles to the content's `rules`, goals and palettes, and adds them to its texts.
void add_default_titles(Content& content, Rules& rules);

/// Takes from each definition an inherited title that only spells out its ancestor's name, so that
/// the heir is titled after its own name. `tree` has its `extends` resolved.
void drop_inherited_default_titles(Node& tree);

} // namespace flakfall
