#pragma once

#include "sim/rules/rules.hpp"
#include "ui/widgets/exhibit.hpp"

namespace flakfall::app {

/// A prefab as it first appears, with its children.
ui::Portrait prefab_portrait(const Rules& rules, const Blueprint& prefab);

} // namespace flakfall::app
