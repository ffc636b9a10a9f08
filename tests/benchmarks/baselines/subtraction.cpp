// The textbook loops for a subtraction game. Each visits every move, on one thread.
//
//   baseline_subtraction length|grundy|count squares|cubes|primes HEAP...
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

namespace {

using Numbers = std::vector<std::size_t>;

Numbers takes_named(const std::string& name, std::size_t most) {
  Numbers takes;
  if (name == "primes") {
    std::vector<bool> composite(most + 1);
    for (std::size_t number = 2; number <= most; ++number) {
      if (composite[number]) continue;
      takes.push_back(number);
      for (std::size_t multiple = number * number; multiple <= most; multiple += number)
        composite[multiple] = true;
    }
    return takes;
  }
  for (std::size_t root = 1;; ++root) {
    const std::size_t take = name == "cubes" ? root * root * root : root * root;
    if (take > most) return takes;
    takes.push_back(take);
  }
}

// A dense table of 16-bit scores. An early loss is least and an early win greatest, so the best
// option is the least, and the loop over moves has no branch but its own.
std::size_t length(const Numbers& takes, const Numbers& bounds) {
  constexpr int end = 32767;
  Numbers strides{1};
  for (const std::size_t bound : bounds) strides.push_back(strides.back() * (bound + 1));
  std::vector<std::int16_t> scores(strides.back());
  Numbers heaps(bounds.size());
  for (std::size_t cell = 0; cell < scores.size(); ++cell) {
    int best = end + 1;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
      const std::size_t tokens = heaps[heap];
      const std::size_t stride = strides[heap];
      for (const std::size_t take : takes) {
        if (take > tokens) break;
        best = std::min<int>(best, scores[cell - take * stride]);
      }
    }
    scores[cell] = static_cast<std::int16_t>(best < 0 ? -best - 1 : -best + 1);
    for (std::size_t heap = 0; heap < heaps.size() && ++heaps[heap] > bounds[heap]; ++heap)
      heaps[heap] = 0;
  }
  return end - std::abs(scores.back());
}

std::size_t grundy(const Numbers& takes, std::size_t last) {
  std::vector<std::uint16_t> values(last + 1);
  std::vector<std::uint32_t> seen_at(takes.size() + 2);
  for (std::uint32_t heap = 1; heap <= last; ++heap) {
    for (const std::size_t take : takes) {
      if (take > heap) break;
      seen_at[values[heap - take]] = heap;
    }
    std::uint16_t mex = 0;
    while (seen_at[mex] == heap) ++mex;
    values[heap] = mex;
  }
  return values.back();
}

std::size_t count_losses(const Numbers& takes, std::size_t last) {
  std::vector<std::uint64_t> wins(last / 64 + 1);
  std::size_t count = 0;
  for (std::size_t heap = 0; heap <= last; ++heap) {
    if ((wins[heap / 64] >> heap % 64 & 1) != 0) continue;
    ++count;
    for (const std::size_t take : takes) {
      const std::size_t parent = heap + take;
      if (parent > last) break;
      wins[parent / 64] |= std::uint64_t{1} << parent % 64;
    }
  }
  return count;
}

}  // namespace

int main(int count, char** words) {
  if (count < 4) return 2;
  const std::string job = words[1];
  Numbers heaps;
  for (int at = 3; at < count; ++at) heaps.push_back(std::stoull(words[at]));
  const Numbers takes = takes_named(words[2], *std::max_element(heaps.begin(), heaps.end()));
  if (job == "length") std::printf("%zu\n", length(takes, heaps));
  if (job == "grundy") std::printf("%zu\n", grundy(takes, heaps[0]));
  if (job == "count") std::printf("%zu\n", count_losses(takes, heaps[0]));
}
