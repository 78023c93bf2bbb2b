#pragma once

namespace flakfall {

/// On what harms the enemy within some reach, and is no `Blast`. Its own system writes it.
struct Hazard {
    float reach = 0;
};

} // namespace flakfall
