#pragma once

#include "sim/components/trail.hpp"
#include "view/draw_context.hpp"
#include "view/effects/glare.hpp"
#include "view/recolor.hpp"

#include <map>

namespace flakfall::view {

/// The path of each entity with a `trail`. A trail fades once its entity is gone.
class Trails {
public:
    void observe(const World& world, const Look& look, const Glare& glare, Recolor recolor);
    void draw(const DrawContext& context) const;

private:
    struct Path {
        Trail trail{};
        std::vector<Vec2> corners{}; ///< From the tail to the last turn.
        Vec2 head{};
        Vec2 previous_head{};
        std::int64_t seen = 0;

        float strength = 1;

        void extend(Vec2 position);
    };

    static void draw_path(const DrawContext& context, const Path& path);

    std::map<Serial, Path> paths_;
};

} // namespace flakfall::view
