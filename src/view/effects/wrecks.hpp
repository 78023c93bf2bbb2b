#pragma once

#include "core/random.hpp"
#include "view/draw_context.hpp"

#include <vector>

namespace flakfall::view {

/// The falling fragments of destroyed entities.
class Wrecks {
public:
    struct Fragment {
        Picture picture;
        Vec2 velocity{};
        float spin = 0;
        std::int64_t breaks_off = 0; ///< The tick after which the fragment starts to fall.
        Name effect{};
    };

    /// Cuts an entity's sprite into fragments. Each child's sprite becomes one fragment.
    void break_up(const World& world, Entity entity, const Effect& effect);

    /// Advances the fragments by one tick.
    void advance(const World& world);

    void draw(const DrawContext& context) const;

    /// Whether the entity has broken up, so that its own sprite must not be drawn.
    bool has_broken(Entity entity) const;

    const std::vector<Fragment>& fragments() const { return fragments_; }

private:
    void add(const World& world, const Picture& picture, Vec2 middle, Name effect);

    std::vector<Fragment> fragments_;
    std::vector<Entity> broken_;
    Random random_;
};

} // namespace flakfall::view
