#pragma once

#include "storage/stored_file.hpp"

#include <map>

namespace flakfall {

/// The best medal of each mission, in progress.json.
class Medals {
public:
    explicit Medals(const std::optional<std::filesystem::path>& folder);

    /// 0 for none, and 3 for gold.
    int of(std::string_view mission) const;
    /// A better one that is already held stays.
    void award(const std::string& mission, int medal);

    /// Tries again if a medal could not be saved.
    void save_unsaved();

    std::vector<std::string> take_messages() { return file_.take_messages(); }

private:
    void absorb(const nlohmann::json& document);

    StoredFile file_;
    std::map<std::string, int, std::less<>> medals_;
    bool has_unsaved_ = false;
};

} // namespace flakfall
