#pragma once

#include "core/random.hpp"
#include "view/draw_context.hpp"

#include <vector>

namespace flakfall::view {

/// The pieces of what has broken up, as they fall.
class Wrecks {
public:
    struct Fragment {
        Picture picture;
        Vec2 velocity{};
        float spin = 0;
        std::int64_t breaks_off = 0; ///< The tick until which it holds its place.
        Name effect{};
    };

    /// Cuts an entity's sprite into pieces. Its children's fall whole.
    void break_up(const World& world, Entity entity, const Effect& effect);

    /// Moves them on by one tick.
    void advance(const World& world);

    void draw(const DrawContext& context) const;

    /// Whether its pieces are drawn in its place.
    bool has_broken(Entity entity) const;

    const std::vector<Fragment>& fragments() const { return fragments_; }

private:
    void add(const World& world, const Picture& picture, Vec2 middle, Name effect);

    std::vector<Fragment> fragments_;
    std::vector<Entity> broken_;
    Random random_;
};

} // namespace flakfall::view
