#include "sim/components/health_bar.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType health_bar_component() {
    return describe<HealthBar>({
        .name = "health_bar",
        .help = "Shows the entity's health as a bar, from green to red.",
        .fields{
            look<&HealthBar::offset>(
                "offset", accepts::position(),
                "The bar's position from the entity; [0, 0] puts it above the sprite."),
            look<&HealthBar::hide_when_full>("hide_when_full", {},
                                             "Whether the bar is hidden at full health."),
            look<&HealthBar::width>("width", accepts::share(),
                                    "The bar's width, as a share of the sprite's."),
            look<&HealthBar::opacity_when_full>("opacity_when_full", accepts::share(),
                                                "The bar's opacity at full health. Below 1, the "
                                                "bar stands out only once there is damage."),
        },
        .needs{"health", "sprite"},
        .only_look = true,
    });
}

} // namespace flakfall
