// Writes the opening book to standard output.

#include <iostream>
#include <thread>

#include "core/solver/book/book_maker.hpp"

int main() try {
  bulls::Resources resources;
  resources.threads = std::thread::hardware_concurrency();
  std::cout
      << "# Written by `scripts/generate book`. core/solver/book/book.hpp describes the lines.\n";
  for (const bulls::BookPlan& plan : bulls::book_plans()) {
    std::cout << bulls::make_book_section(plan, resources) << std::flush;
  }
  return std::cout ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
