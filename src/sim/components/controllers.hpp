#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Attachment {
    Name name{}; ///< The controller's name.
    bool started = false;
};

struct Controllers {
    SmallList<Attachment, 8> entries;
};

ComponentType controllers_component();

} // namespace flakfall
