#include "kernels/census.hpp"

#include <cmath>

#include "kernels/plain_grundy.hpp"

namespace solver::kernels {
namespace {

// A power law is fitted to a heap and to one that is this many times smaller.
constexpr double lever = 8;

double power_law(double at_small, double at_large, double times_larger) {
  return at_large * std::pow(times_larger, std::log(at_large / at_small) / std::log(lever));
}

}  // namespace

Census::Census(Takes takes, std::uint64_t known_to, std::uint64_t last)
    : known_to_(static_cast<double>(known_to)) {
  takes = takes_up_to(takes, known_to);
  takes_.assign(takes.begin(), takes.end());
  constexpr std::uint64_t most_moves = 1 << 19;
  std::uint64_t sampled = std::min<std::uint64_t>({last, known_to, 8192});
  while (sampled * takes_up_to(takes, sampled).size() > most_moves) sampled -= sampled / 4;
  grundy_.resize(sampled + 1);
  PlainGrundy(takes_up_to(takes, sampled)).fill(grundy_, 0);
}

double Census::takes(double heap) const {
  const auto count = [&](double most) {
    const auto above = [&](double bound, std::uint64_t take) {
      return bound < static_cast<double>(take);
    };
    return static_cast<double>(std::upper_bound(takes_.begin(), takes_.end(), most, above) -
                               takes_.begin());
  };
  if (heap <= known_to_) return count(heap);
  const double at_small = std::max(count(known_to_ / lever), count(known_to_) / lever);
  return takes_.empty() ? 0 : power_law(at_small, count(known_to_), heap / known_to_);
}

double Census::mean_takes(double heap) const {
  return (takes(heap / 6) + takes(heap / 2) + takes(heap * 5 / 6)) / 3;
}

Census::Sample Census::sample(double heap) const {
  const auto count = static_cast<std::size_t>(heap) + 1;
  std::vector<double> shares;
  for (const std::uint32_t value : std::span(grundy_).first(count)) {
    if (value >= shares.size()) shares.resize(value + 1);
    shares[value] += 1 / static_cast<double>(count);
  }
  Sample result{shares[0], static_cast<double>(shares.size())};
  for (const double share : shares) result.equal_pairs += share * share;
  return result;
}

double Census::project(double Sample::*statistic, double heap) const {
  const auto sampled = static_cast<double>(grundy_.size() - 1);
  if (heap <= sampled || sampled == 0) return sample(std::min(heap, sampled)).*statistic;
  // Once the takes run out, so does the trend.
  if (takes(heap) == takes(sampled / lever)) return sample(sampled).*statistic;
  return power_law(sample(sampled / lever).*statistic, sample(sampled).*statistic, heap / sampled);
}

// A loss rules out at most one heap a take, and a Grundy value is at most the number of options.
double Census::share_of_losses(double heap) const {
  return std::clamp(project(&Sample::losses, heap), 1 / (takes(heap) + 1), 1.0);
}

double Census::grundy_classes(double heap) const {
  return std::clamp(project(&Sample::classes, heap), 1.0, takes(heap) + 1);
}

double Census::share_of_equal_pairs(double heap) const {
  return std::clamp(project(&Sample::equal_pairs, heap), 1 / (takes(heap) + 1), 1.0);
}

}  // namespace solver::kernels
