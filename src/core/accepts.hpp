#pragma once

#include "core/field.hpp"

// The ranges that many fields share. A range may widen in a later release, and never narrows.

namespace flakfall::accepts {

inline Accepts length() {
    return {"units", 0, 10'000};
}

inline Accepts position() {
    return {"units", -100'000, 100'000};
}

inline Accepts speed() {
    return {"units a second", 0, 1'000'000};
}

inline Accepts seconds() {
    return {"seconds", 0, 3600};
}

inline Accepts ticks() {
    return {"ticks", 0, 1e9};
}

inline Accepts degrees() {
    return {"degrees", -360, 360};
}

inline Accepts share() {
    return {"share", 0, 1};
}

inline Accepts health() {
    return {"health", 0, 1'000'000};
}

inline Accepts scrap() {
    return {"scrap", 0, 1'000'000};
}

inline Accepts points() {
    return {"points", 0, 1'000'000};
}

inline Accepts weight() {
    return {"", 0, 1000};
}

} // namespace flakfall::accepts
