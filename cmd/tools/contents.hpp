#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace bulls {

inline std::string contents_of(const std::filesystem::path& file) {
  std::ifstream stream(file);
  if (!stream) throw std::runtime_error("cannot read " + file.string());
  return {std::istreambuf_iterator<char>(stream), {}};
}

}  // namespace bulls
