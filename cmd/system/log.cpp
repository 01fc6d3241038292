#include "cmd/system/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <memory>

namespace bulls {
namespace {

// Not spdlog's default logger, which writes to standard output and is built at every start.
std::unique_ptr<spdlog::logger> logger;

}  // namespace

void enable_log() {
  logger =
      std::make_unique<spdlog::logger>("bulls", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger->set_pattern("[%T.%e] %v");
}

void log_line(std::string_view text) {
  if (logger) logger->info(text);
}

}  // namespace bulls
