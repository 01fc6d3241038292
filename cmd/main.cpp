#include "cmd/program.hpp"

int main(int argc, char** argv) {
  return bulls::run_program({argv + (argc > 0 ? 1 : 0), argv + argc});
}
