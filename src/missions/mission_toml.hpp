#pragma once

#include "content/content.hpp"
#include "content/tree/comments.hpp"
#include "content/tree/node.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall::missions {

// Missions as trees of TOML: reading and changing their keys, writing them, and loading them.

/// Writes missions with their keys in the order of the field lists.
std::string write_missions(const Node& tree, std::vector<Comment> comments = {});

Node text_node(std::string_view text);
Node number_node(double number);
Node flag_node(bool flag);

/// The table at a path, which is made if something else or nothing is there.
Node& table_at(Node& tree, const Words& path);

/// The text under a key of a table; empty if there is none.
std::string text_at(const Node& table, std::string_view key);

/// Removes a definition, and its table if that is then empty.
void erase_definition(Node& tree, const std::string& table, const std::string& key);

/// A definition of a content's tree, less the keys that it inherits.
Node own_keys_of(const Node& definition);

enum class OtherMods { kept, left_out };

/// Loads the game's data again with `mod` last, in place of any other copy of it. No picture or
/// sound is tried. Null if any problem is an error.
std::shared_ptr<const Content> load_with(const Content& game, OtherMods others, const Mod& mod,
                                         Problems& problems);

} // namespace flakfall::missions
