#pragma once

#include "sim/commands.hpp"

namespace flakfall {

/// The settings that were edited in a game, as changes to the prefabs of the edited entities.
class EditLog {
public:
    /// State is not noted, and neither is a setting that is back at what the data says.
    void note(const World& world, Entity entity, const EditCommand& edit);

    bool empty() const { return tables_.empty(); }
    void clear() { tables_.clear(); }

    /// A mod that holds those changes and nothing else.
    std::string as_mod() const;

private:
    std::map<std::string, std::map<std::string, std::string>> tables_; ///< Table, key, value.
};

} // namespace flakfall
