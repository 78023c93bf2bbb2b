#pragma once

#include "view/draw_context.hpp"

namespace flakfall::view {

/// Short texts that float up from where something happened.
class Popups {
public:
    void add(const World& world, std::string text, Vec2 where, Color color, float size);
    void advance(const World& world, const Feel& feel);
    void draw(const DrawContext& context) const;

private:
    struct Popup {
        Label label;
        std::int64_t born = 0;
    };

    std::vector<Popup> popups_;
};

} // namespace flakfall::view
