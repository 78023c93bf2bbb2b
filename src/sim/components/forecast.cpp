#include "sim/components/forecast.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType forecast_component() {
    return describe<Forecast>({
        .name = "forecast",
        .help = "Shows where each falling threat will land.",
        .fields{
            look<&Forecast::mark>("mark", name_of("image"), "The image drawn at each such point."),
            look<&Forecast::seconds>("seconds", accepts::seconds(),
                                     "How long before a landing its mark appears.")},
        .scope = Scope::mode,
    });
}

} // namespace flakfall
