// Writes man/ and completions/ under the folder that it is given.

#include "cmd/tools/make_docs.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

void write_file(const std::filesystem::path& path, const std::string& text) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(path);
  file << text << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
  using namespace bulls;
  if (argc != 2) throw std::invalid_argument("usage: bulls-make-docs FOLDER");
  const std::filesystem::path root(argv[1]);
  for (const cli::Command& command : cli::commands()) {
    if (command.name() != command.path) continue;
    write_file(root / "man" / (tools::page_name(command) + ".1"), tools::manual_page(command));
  }
  write_file(root / "completions/bulls.bash", tools::bash_completion());
  write_file(root / "completions/_bulls", tools::zsh_completion());
  write_file(root / "completions/bulls.fish", tools::fish_completion());
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
