#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "harness.hpp"

namespace bench {
namespace {

// The engine is named so that it works out every value, even where they have a period.
support::Finished time_octal(const std::string& code, std::uint64_t last) {
  return Bench::time_solver({"run", "-", "--position", std::to_string(last), "--ask", "grundy",
                             "--engine", "octal", "--threads", "1", "--format", "json"},
                            {.input = "game: octal\nrules: {code: " + code + "}"});
}

void measure_octal(Bench& bench) {
  const auto peer = bench.peer("ogsolve");
  for (const std::string code : {"0.16", "0.56", "0.127", "0.6", "0.376", "0.007"}) {
    const std::uint64_t last = code == "0.007" ? 1 << 17 : 1 << 20;
    const std::string work = fmt::format("octal {} to {}, 1 thread", code, last);
    const support::Finished ours = time_octal(code, last);
    std::string remark = fmt::format("{:.1f}x the time of a tenth",
                                     ours.seconds / time_octal(code, last / 10).seconds);
    if (peer) {
      const auto theirs = Bench::time({*peer, code, "-m", "rc2", "-n", std::to_string(last)});
      const std::uint64_t value = nlohmann::json::parse(ours.out)["results"][0]["grundy"];
      bench.expect(
          theirs.out.find(fmt::format("nimber of {}: {} ", last, value)) != std::string::npos,
          work);
      remark.insert(0, Bench::ratio(ours, theirs, "ogsolve") + "; ");
    }
    Bench::row(work, ours, remark);
  }
}

const Suite octal_suite("octal", "Grundy values of octal games against ogsolve", measure_octal);

}  // namespace
}  // namespace bench
