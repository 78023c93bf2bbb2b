#pragma once

#include "draw/draw_list.hpp"

namespace flakfall {

/// A text measure in which every byte is half as wide as the font is high.
struct EvenLetters final : TextMeasure {
    float width(std::string_view text, const TextStyle& style) override {
        return static_cast<float>(text.size()) * style.size / 2;
    }
};

template <typename Item>
std::vector<Item> items_of(const DrawList& list) {
    std::vector<Item> found;
    for (const DrawItem& item : list.items) {
        if (const auto* wanted = std::get_if<Item>(&item)) {
            found.push_back(*wanted);
        }
    }
    return found;
}

inline std::vector<Picture> pictures_of(const DrawList& list, std::string_view image) {
    std::vector<Picture> found = items_of<Picture>(list);
    std::erase_if(found, [&](const Picture& picture) { return picture.image != Name{image}; });
    return found;
}

/// All of a list's text, a line for each label.
inline std::string text_of(const DrawList& list) {
    std::string text;
    for (const Label& label : items_of<Label>(list)) {
        text += label.text + '\n';
    }
    return text;
}

} // namespace flakfall
