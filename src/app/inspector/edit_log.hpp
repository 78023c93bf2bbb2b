#pragma once

#include "content/tree/node.hpp"
#include "sim/commands.hpp"

namespace flakfall::app {

/// The settings that were edited in a game, as changes to the prefabs of the edited entities.
class EditLog {
public:
    /// State is not noted, and neither is a setting that is back at what the data says.
    void note(const World& world, Entity entity, const EditCommand& edit);

    /// A component that is switched off is saved as removed.
    void note(const World& world, Entity entity, const SwitchCommand& turn);

    bool empty() const { return tables_.empty(); }
    void clear() { tables_.clear(); }

    /// A mod that holds those changes and nothing else.
    std::string as_mod(std::string_view name) const;

    /// A sentence for each edit that the mod will not bring back as it was seen. `tree` is the data
    /// in use, and a key of it that comes from outside `own_mods` and the assets wins over any mod.
    std::vector<std::string> caveats(const Node& tree, const std::string& own_mods) const;

private:
    struct Line {
        std::string written;
        std::string seen;
        std::string in_force; ///< What `written` comes to under the overrides of that moment.
    };

    std::map<std::string, std::map<std::string, Line>> tables_; ///< By table and key.
};

} // namespace flakfall::app
