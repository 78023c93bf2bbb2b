#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

Controller recharge_controller();

} // namespace flakfall
