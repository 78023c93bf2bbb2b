#pragma once

#include "core/random.hpp"
#include "view/draw_context.hpp"
#include "view/effects/build_fires.hpp"
#include "view/effects/fire_bodies.hpp"
#include "view/effects/glare.hpp"

#include <vector>

namespace flakfall::view {

/// The fire look that replaces a blast's image, or null if the image has none.
const FireLook* fire_of(const Look& look, Name image);

/// The sprite sheets of every fire look, for prefetching their textures.
std::vector<Picture> fire_sheets(const Look& look);

/// The fire of blasts and of effects, the smoke that it cools to, and the light that it casts.
class Fireballs {
public:
    /// Updates the fireballs from the last tick. Call after every step.
    void observe(const World& world, const Look& look, const BuildFires& build);

    void add(const World& world, const Look& look, const FireCluster& cluster, Vec2 where,
             float scale);

    /// Draws the blasts that have a solid shape. They are opaque, so they go behind what is
    /// defended.
    void draw_solid(const DrawContext& context) const;
    /// Draws the fires that are only billows, such as those of a city that is hit.
    void draw_loose(const DrawContext& context) const;

    /// The firelight at `place`, as an additive tint whose alpha is its strength.
    Color light_at(const DrawContext& context, Vec2 place) const;

    const Glare& glare() const { return glare_; }

    /// How much solid fire lies behind `place`, from 0 to 1.
    float cover_at(const DrawContext& context, Vec2 place) const;

    /// The look of a blast that is drawn as a solid shape; null for any other.
    const FireLook* solid_look_of(Entity blast) const;

    /// The vigour of a blast's fireball (see `Glare`), or 0 if the blast has none.
    float vigour_of(Entity blast) const;

private:
    struct Ball {
        FireLook look;
        Entity blast{}; ///< The blast that the ball follows while both exist.
        Vec2 position{};
        Vec2 drift{}; ///< How far the wind carried the ball in the last tick.
        float radius = 0;
        Color tint{};
        std::int64_t born = 0;
        float grow = 0.2F; ///< `grow`, `linger`, `cool` and `smoke` are durations in seconds.
        float linger = 0.25F;
        float cool = 0.45F;
        float smoke = 0;
        float rotation = 0;
        float decoration = 0; ///< Above 0, a slow renderer may skip the ball's sheets.
        float rolled = 0;     ///< The sprite sheets' animation time, in seconds.
        float spun = 0;   ///< The seconds for which the solid shape has turned at its full speed.
        float vigour = 1; ///< Only ever falls, as a rise would be a flash.

        float burning_time() const { return grow + linger + cool; }

        /// The position along the colour ramps at `age` seconds, from 0 to 1.
        float coolness(float age) const;

        Color heat(float age) const;

        bool is_solid() const { return blast != Entity{} && !look.bands.empty(); }
        /// The radius of the solid shape at `age` seconds.
        float solid_radius(float age) const;
    };

    void keep(Ball ball);
    void light_blast(const World& world, const Look& look, const BuildFires& build,
                     const Event& event);
    static void draw_sheets(const DrawContext& context, const Ball& ball, float age);

    std::vector<Ball> balls_;
    Glare glare_;
    Random random_;
};

} // namespace flakfall::view
