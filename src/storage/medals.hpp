#pragma once

#include "storage/stored_file.hpp"

#include <map>

namespace flakfall::storage {

/// The best medal of each mission, in progress.json.
class Medals {
public:
    explicit Medals(const std::optional<std::filesystem::path>& folder);

    /// 0 for none, and 3 for gold.
    int of(std::string_view mission) const;
    /// A better one that is already held stays.
    void award(const std::string& mission, int medal);

    /// What the file holds once all is saved.
    std::string text() const;
    /// Adds another profile's progress.json, and says whether that was saved. Throws as
    /// `StoredFile::read_copy` does.
    bool merge(std::string_view text);
    /// Takes in what other copies of the game have saved.
    void refresh();
    /// Tries again with what could not be saved, and says whether all is saved now.
    bool save_unsaved();

    std::vector<std::string> take_messages() { return file_.take_messages(); }

private:
    void absorb(const nlohmann::json& document);

    StoredFile file_;
    std::map<std::string, int, std::less<>> medals_;
    bool has_unsaved_ = false;
};

} // namespace flakfall::storage
