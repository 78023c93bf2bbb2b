#include "sim/components/health_bar.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType health_bar_component() {
    return describe<HealthBar>({
        .name = "health_bar",
        .help = "A bar from green to red.",
        .fields{
            look<&HealthBar::offset>("offset", accepts::position(),
                                     "From the entity; [0, 0] puts it above the sprite."),
            look<&HealthBar::hide_when_full>("hide_when_full", {},
                                             "Appears with the first damage."),
            look<&HealthBar::width>("width", accepts::share(), "Of the sprite's."),
            look<&HealthBar::opacity_when_full>(
                "opacity_when_full", accepts::share(),
                "Below 1, a bar stands out only once there is damage."),
        },
        .needs{"health", "sprite"},
        .only_look = true,
    });
}

} // namespace flakfall
