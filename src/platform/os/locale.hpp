#pragma once

#include <string>
#include <vector>

namespace flakfall::platform {

/// The languages that the system or the browser asks for, best first, such as "pt-BR" or "de".
std::vector<std::string> preferred_languages();

} // namespace flakfall::platform
