#pragma once

#include "content/tree/node.hpp"
#include "sim/commands.hpp"

namespace flakfall::app {

/// The settings that were edited in a game, as changes to the prefabs of the edited entities.
class EditLog {
public:
    /// Logs an edit of a setting. Edits of state are ignored, and restoring the data's value drops
    /// the entry.
    void note(const World& world, Entity entity, const EditCommand& edit);

    /// Logs a component being switched. A component that is off is saved as removed.
    void note(const World& world, Entity entity, const SwitchCommand& turn);

    bool empty() const { return tables_.empty(); }
    void clear() { tables_.clear(); }

    /// The TOML text of a mod that holds only the logged edits.
    std::string as_mod(std::string_view name) const;

    /// A warning for each edit that the saved mod will not reproduce. `tree` is the data in use; a
    /// key set outside the assets and the folder `own_mods` comes from the command line, and wins.
    std::vector<std::string> caveats(const Node& tree, const std::string& own_mods) const;

private:
    struct Line {
        std::string written;
        std::string seen;
        /// The value of `written` under the overrides at the time of the edit.
        std::string in_force;
    };

    std::map<std::string, std::map<std::string, Line>> tables_; ///< By table and key.
};

} // namespace flakfall::app
