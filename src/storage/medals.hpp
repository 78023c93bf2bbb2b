#pragma once

#include "storage/stored_file.hpp"

#include <map>

namespace flakfall::storage {

/// The best medal of each mission, in progress.json.
class Medals {
public:
    explicit Medals(const std::optional<std::filesystem::path>& folder);

    /// A mission's best medal, from 0 for none to 3 for gold.
    int of(std::string_view mission) const;
    /// Records and saves a medal, unless a better one is already held.
    void award(const std::string& mission, int medal);

    /// The text of progress.json, including changes not yet saved.
    std::string text() const;
    /// Merges in another profile's progress.json, and returns whether the result was saved. Throws
    /// as `StoredFile::read_copy` does.
    bool merge(std::string_view text);
    /// Takes in what other copies of the game have saved.
    void refresh();
    /// Retries a failed save. Returns whether everything is now saved.
    bool save_unsaved();

    std::vector<text::Message> take_messages() { return file_.take_messages(); }

private:
    void absorb(const nlohmann::json& document);

    StoredFile file_;
    std::map<std::string, int, std::less<>> medals_;
    bool has_unsaved_ = false;
};

} // namespace flakfall::storage
