#include "sim/components/special.hpp"

#include "core/accepts.hpp"

namespace flakfall {

ComponentType special_component() {
    return describe<Special>({
        .name = "special",
        .help = "Each player has an ability that needs charging. What it does is up to the "
                "reactions with `when = \"special\"`: the mode's happen at the aim.",
        .fields{
            setting<&Special::recharge>("recharge", required(accepts::seconds()),
                                        "The time to charge from empty to full. It counts only "
                                        "while the turrets may fire."),
            setting<&Special::starts_charged>("starts_charged", {},
                                              "Whether the special is ready when the game begins."),
            look<&Special::title>("title", any_text(), "The text shown when the special is ready."),
            look<&Special::second_title>("second_title", any_text(),
                                         "If given, the title of the second player's special."),
            state<&Special::charge>("charge", accepts::share(),
                                    "Each player's charge; 1 is ready."),
        },
        .scope = Scope::mode,
    });
}

} // namespace flakfall
