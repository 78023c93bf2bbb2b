#pragma once

#include "sim/controllers/controller.hpp"

namespace flakfall {

Controller beam_controller();

} // namespace flakfall
