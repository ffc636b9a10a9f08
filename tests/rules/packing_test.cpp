#include "sdk/packing.hpp"
#include "asking.hpp"

TEST_CASE("numbers of every width survive packing into the fewest words") {
  namespace sdk = solver::sdk;
  std::mt19937_64 random(64);
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<sdk::Word> numbers(random() % 12);
    std::size_t bits = 0;
    for (sdk::Word& number : numbers) {
      number = random() >> (trial % 2 == 0 ? random() % 64 : 61);
      bits += sdk::packed_bits(number);
    }
    sdk::Words words((bits + 63) / 64);
    sdk::Packer packer(words);
    for (const sdk::Word number : numbers) packer.add(number);
    REQUIRE(sdk::unpacked(words) == numbers);
    if (trial % 100 == 0) CHECK_THROWS_AS(packer.add(sdk::Word{1} << 32), sdk::TooLarge);
  }
}
