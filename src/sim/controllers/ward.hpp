#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

Controller ward_controller();

} // namespace flakfall
