#pragma once

namespace flakfall {

/// On an entity that is no `Blast` but harms enemies within `reach`, so that dodgers can avoid it.
/// Written by the system that does the harm.
struct Hazard {
    float reach = 0;
};

} // namespace flakfall
