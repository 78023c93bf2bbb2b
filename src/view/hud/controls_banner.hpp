#pragma once

#include "view/hud/hud.hpp"

#include <cstdint>
#include <optional>

namespace flakfall::view {

/// A banner that explains the controls, and fades once the player has got going.
class ControlsBanner {
public:
    void observe(const World& world);
    void draw(const DrawContext& context, TextMeasure& measure, const ControlsHint& hint) const;

private:
    std::optional<std::int64_t> learnt_at_;
};

} // namespace flakfall::view
