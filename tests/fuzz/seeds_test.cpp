#include <iostream>

#include "games.hpp"
#include "targets.hpp"

// A seed that is refused leaves the fuzzer blind to all that lies behind the refusal.
int main() {
  fuzz::load_plugins();
  int failures = 0;
  for (const fuzz::Target& target : fuzz::targets()) {
    const fuzz::Seeds seeds = target.seeds();
    fuzz::insist(!seeds.empty(), "each target has seeds");
    for (const std::string& seed : seeds) {
      try {
        target.run(seed);
      } catch (const solver::Error& error) {
        std::cerr << target.name << " refuses a seed: " << error.what() << '\n';
        ++failures;
      }
    }
  }
  return failures == 0 ? 0 : 1;
}
