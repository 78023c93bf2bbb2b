#include "draw/draw_list.hpp"

#include "core/overloaded.hpp"

namespace flakfall {

void transform(DrawItem& item, float scale, Vec2 offset, float opacity) {
    const auto move = [&](Vec2& point) { point = point * scale + offset; };
    const auto fade = [&](Color& color) { color = color.faded(opacity); };
    std::visit(Overloaded{[&](Picture& picture) {
                              move(picture.position);
                              picture.size = picture.size * scale;
                              fade(picture.tint);
                          },
                          [&](Stroke& line) {
                              move(line.from);
                              move(line.to);
                              line.width *= scale;
                              line.end_width *= scale;
                              fade(line.color);
                              fade(line.end_color);
                          },
                          [&](Ring& ring) {
                              move(ring.centre);
                              ring.radius *= scale;
                              ring.width *= scale;
                              fade(ring.color);
                          },
                          [&](Blob& blob) {
                              move(blob.centre);
                              blob.radius *= scale;
                              fade(blob.color);
                          },
                          [&](Panel& panel) {
                              move(panel.rect.corner);
                              panel.rect.size = panel.rect.size * scale;
                              fade(panel.color);
                              fade(panel.right_color);
                          },
                          [&](Label& label) {
                              move(label.position);
                              label.style.size *= scale;
                              fade(label.color);
                          },
                          [](Veil&) {}},
               item);
}

} // namespace flakfall
