#pragma once

#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Heat {
    float shot = 0;
    float cools = 50;
    float resumes = 0;
    float level = 0;
    bool overheated = false;
};

ComponentType heat_component();

} // namespace flakfall
