#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

Controller drop_controller();

} // namespace flakfall
