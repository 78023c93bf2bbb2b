#pragma once

#include <vector>

namespace flakfall {

/// Owns the pages of one component map. Not a template, because a `vector` of `unique_ptr` for each
/// component class would take most of the game's compile time.
class Pages {
public:
    Pages() = default;
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;
    ~Pages() {
        for (void* page : pages_) {
            release_(page);
        }
    }

    void add(void* page, void (*release)(void*)) {
        release_ = release;
        pages_.push_back(page);
    }

    void* operator[](std::size_t number) const { return pages_[number]; }
    std::size_t size() const { return pages_.size(); }

private:
    std::vector<void*> pages_;
    void (*release_)(void*) = nullptr;
};

} // namespace flakfall
