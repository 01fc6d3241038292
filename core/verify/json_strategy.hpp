#pragma once

#include <string>

#include "core/verify/strategy_reader.hpp"

namespace bulls {

// A strategy in the `json` format, of which `text` has been taken from `lines` already.
StrategyTree read_json_strategy(std::string text, LineReader& lines,
                                const StrategyOptions& options);

}  // namespace bulls
