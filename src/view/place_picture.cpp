#include "view/place_picture.hpp"

#include "sim/actions/land.hpp"
#include "sim/components/sprite.hpp"
#include "sim/components/threat.hpp"
#include "sim/new_game.hpp"
#include "sim/systems/systems.hpp"
#include "view/field/land_view.hpp"
#include "view/field/lights_view.hpp"
#include "view/field/scenery_view.hpp"
#include "view/field/trims.hpp"
#include "view/field/wind_view.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace flakfall::view {
namespace {

void draw_standing_sprites(const DrawContext& context) {
    std::vector<std::pair<int, Picture>> pictures;
    context.world.entities.each_in_order<Transform, Sprite>(
        Without<Inert>{}, [&](Entity entity, const Transform& transform, const Sprite& sprite) {
            pictures.emplace_back(
                sprite.layer,
                Picture{.image = variant_of(context.look, sprite.image, context.world, entity),
                        .position = transform.position,
                        .size = sprite.size * transform.full_scale(),
                        .pivot = sprite.pivot,
                        .rotation = transform.rotation,
                        .tint = sprite.tint,
                        .animation = sprite.animation});
        });
    std::ranges::stable_sort(pictures, {}, &std::pair<int, Picture>::first);
    for (const auto& [layer, picture] : pictures) {
        context.list.add(picture);
    }
}

/// The place's `entries`, with those that its own threats insist on.
Entries ways_into(const World& world, const Place& place) {
    Entries ways = place.entries;
    for (const Weight& joined : place.threats) {
        const auto* threat = world.prefab_part<Threat>(joined.name);
        const Entry entry = threat != nullptr ? threat->entry : Entry::any;
        ways.left += entry == Entry::left || entry == Entry::side ? joined.weight : 0;
        ways.right += entry == Entry::right || entry == Entry::side ? joined.weight : 0;
        ways.sea += entry == Entry::sea ? joined.weight : 0;
    }
    return ways;
}

void draw_entry_arrows(const DrawContext& context, const Entries& ways, float boldness) {
    const Mode& mode = context.world.mode();
    const float width = 4.5F * boldness;
    const float shaft = mode.field.x * 0.13F;
    const auto arrow = [&](Vec2 from, float heading) {
        const Color color = context.look.colors.danger;
        const Vec2 way = direction_of(heading);
        const Vec2 neck = from + way * shaft;
        context.list.add(Stroke{from, neck, width / 2, color.faded(0.25F), width, color});
        context.list.add(Picture{.image = context.look.images.chevron,
                                 .position = neck,
                                 .size = Vec2{8, 5} * (3 + 0.45F * width),
                                 .rotation = heading,
                                 .tint = color});
    };
    for (const float y : {ways.heights.x + 20, std::max(ways.heights.y, ways.heights.x + 110)}) {
        if (ways.left > 0 && y < mode.ground - shaft) {
            arrow({width, y}, 108);
        }
        if (ways.right > 0 && y < mode.ground - shaft) {
            arrow({mode.field.x - width, y}, -108);
        }
    }
    constexpr int soundings = 8;
    for (int sounding = 0; ways.sea > 0 && sounding < soundings; ++sounding) {
        const Vec2 surface{mode.field.x * (static_cast<float>(sounding) + 0.5F) / soundings,
                           mode.ground - 1};
        if (has_clear_line(context.world, surface, surface)) {
            arrow(surface - Vec2{0, 60}, -8);
        }
    }
}

/// Shortens a line that ends outside `sheet`, so that it fades out with all of its width inside.
void cut_to(Rect sheet, Stroke& line) {
    const Vec2 way = line.to - line.from;
    const Vec2 across = rotated(normalized(way), 90) * (line.end_width / 2);
    float share = 1;
    for (const Vec2 corner : {way + across, way - across}) {
        const Vec2 room = clamp(line.from + corner, sheet.corner, sheet.size) - line.from;
        share = std::min({share, corner.x != 0 ? clamp01(room.x / corner.x) : 1,
                          corner.y != 0 ? clamp01(room.y / corner.y) : 1});
    }
    line.to = line.from + way * share;
    line.end_width = mix(line.width, line.end_width, share);
    line.end_color = line.end_color.faded(share < 1 ? 0 : 1);
}

/// Maps an item from the field into a box whose shape may differ a little from the field's.
void fit_into(Rect box, Vec2 field, DrawItem& item) {
    const float scale = box.size.x / field.x;
    const float squash = box.size.y / (field.y * scale);
    if (auto* picture = std::get_if<Picture>(&item)) {
        if (picture->landform) { // Land's picture reaches a little past the field.
            const Vec2 end = clamp(picture->position + picture->size, {}, field);
            picture->position = clamp(picture->position, {}, field);
            picture->size = end - picture->position;
        }
        picture->position.y *= squash;
        picture->size.y *= squash;
    } else if (auto* line = std::get_if<Stroke>(&item)) {
        cut_to({{}, field}, *line);
        line->from.y *= squash;
        line->to.y *= squash;
    } else if (auto* panel = std::get_if<Panel>(&item)) {
        panel->rect.corner.y *= squash;
        panel->rect.size.y *= squash;
    } else if (auto* ring = std::get_if<Ring>(&item)) {
        ring->centre.y *= squash;
    }
    transform(item, scale, box.corner);
}

} // namespace

void draw_place_picture(DrawList& list, const Look& look, const Rules& rules, const Place& place,
                        const ModeRules& mode, Rect box) {
    if (box.size.x < 1 || box.size.y < 1) {
        return;
    }
    // The world does not outlive this call, so it only borrows the rules.
    World world = new_game({std::shared_ptr<const Rules>{}, &rules},
                           {.mode = mode.name, .place = place.name});
    light_system(world);
    const Vec2 field = world.mode().field;
    // Lines keep a width that can be seen, however small the box is.
    const float boldness = std::max(std::round(0.7F * field.x / box.size.x), 1.0F);

    DrawList full_size;
    const DrawContext context{world, look, 1, full_size};
    const auto [sky, ground] = scenery_pictures(world, look);
    full_size.add(Panel{{{}, field}, look.colors.border});
    full_size.add(sky);
    draw_wind(context, boldness);
    draw_lights(context);
    draw_land(context, 1.5F * boldness);
    full_size.add(ground);
    draw_land_roots(context);
    draw_standing_sprites(context);
    draw_entry_arrows(context, ways_into(world, place), std::sqrt(boldness) * 1.3F);
    for (DrawItem& item : full_size.items) {
        fit_into(box, field, item);
        list.items.push_back(std::move(item));
    }
}

} // namespace flakfall::view
