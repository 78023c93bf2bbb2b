#pragma once

#include "core/random.hpp"
#include "view/draw_context.hpp"
#include "view/effects/glare.hpp"

#include <vector>

namespace flakfall::view {

/// The fire that a blast with that image is drawn as, if any.
const FireLook* fire_of(const Look& look, Name image);

/// The sheets of every fire, for making their textures ahead.
std::vector<Picture> fire_sheets(const Look& look);

/// The fire of blasts and of effects, the smoke that it cools to, and the light that it casts.
class Fireballs {
public:
    /// Call it after every step.
    void observe(const World& world, const Look& look);

    void add(const World& world, const Look& look, const FireCluster& cluster, Vec2 where,
             float scale);

    void draw(const DrawContext& context) const;

    /// What is to be added to a picture there. Its opacity is its strength.
    Color light_at(const DrawContext& context, Vec2 place) const;

    const Glare& glare() const { return glare_; }

    /// That of a blast's fire; see `Glare`.
    float vigour_of(Entity blast) const;

private:
    struct Ball {
        FireLook look;
        Entity blast{}; ///< Which it follows, for as long as that lasts.
        Vec2 position{};
        float radius = 0;
        Color tint{};
        std::int64_t born = 0;
        float grow = 0.2F; ///< In seconds, as are the next three.
        float linger = 0.25F;
        float cool = 0.45F;
        float smoke = 0;
        float rotation = 0;
        float decoration = 0; ///< In a crowd, a slow renderer may draw only some.
        float rolled = 0;     ///< Seconds into its sheets.
        float vigour = 1;     ///< It never rises again, which would be a flash.

        float burning_time() const { return grow + linger + cool; }

        /// How far along its colours it is.
        float coolness(float age) const;

        Color heat(float age) const;
    };

    void keep(Ball ball);
    static void draw(const DrawContext& context, const Ball& ball, float age);

    std::vector<Ball> balls_;
    Glare glare_;
    Random random_;
};

} // namespace flakfall::view
