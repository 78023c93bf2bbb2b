#include "core/expect.hpp"

#include <stdexcept>

namespace flakfall {

void fail_expectation(const char* what) {
    throw std::logic_error(what);
}

} // namespace flakfall
