#pragma once

#include "view/draw_context.hpp"

#include <vector>

namespace flakfall::view {

/// Each city's name under it, and a word on what is lost when one falls.
class CityNews {
public:
    void observe(const World& world);
    /// Draws on the field.
    static void draw_names(const DrawContext& context, TextMeasure& measure);
    /// Draws on the overlay.
    void draw_loss(const DrawContext& context, TextMeasure& measure) const;

private:
    std::vector<Name> lost_; ///< The jobs whose cities have just fallen.
    std::int64_t lost_at_ = 0;
};

} // namespace flakfall::view
