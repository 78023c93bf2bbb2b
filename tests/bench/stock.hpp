#pragma once

#include "content/content.hpp"

namespace flakfall {

inline std::shared_ptr<const Content> stock_content(std::vector<std::string> sets = {}) {
    Problems problems;
    auto content = load_content({FLAKFALL_ROOT "/assets", {}, std::move(sets)}, {}, problems);
    expect(content != nullptr, "the stock assets have errors");
    return content;
}

} // namespace flakfall
