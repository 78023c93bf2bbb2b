#pragma once

#include "content/fingerprint.hpp"
#include "content/mod.hpp"
#include "content/reach.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace flakfall {

struct Reader;

/// The title of each of some mods, by the mod's name.
using ModTitles = std::map<std::string, std::string>;

/// What each loaded mod changes in the rules, and so which games it has a part in. All the `--set`
/// arguments together count as one mod, which has no name.
class ModChanges {
public:
    ModChanges() = default;
    /// `written` is the merged data before `extends` is resolved, and `reader` has read all of it.
    ModChanges(std::shared_ptr<const Node> written, const Reader& reader, const Mods& mods);

    bool empty() const { return layers_.empty(); }

    /// A hash of every key of the mods that change any of `used`, except their missions' keys. 0 if
    /// there is no such key.
    std::uint64_t fingerprint(const Definitions& used) const;
    /// The mods that change any of `used`.
    ModTitles mods_changing(const Definitions& used) const;
    bool is_loaded(std::string_view mod_name) const;

private:
    struct LayerChanges {
        Definitions changed;
        bool may_change_any_game = false;

        bool changes_any_of(const Definitions& used) const;
    };
    struct LoadedMod {
        std::string name;
        std::string title;
    };

    void add_table(std::string_view name, const Node& table, const Reader& reader);

    std::shared_ptr<const Node> written_;       ///< Owns the nodes of `keys_`.
    std::vector<std::pair<int, RuleKey>> keys_; ///< The keys for fingerprints, each with its layer.
    std::map<int, LayerChanges> layers_;
    std::map<int, LoadedMod> mods_; ///< By layer.
};

} // namespace flakfall
