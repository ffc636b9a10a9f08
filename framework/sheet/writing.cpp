#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "sheet/sheet.hpp"

namespace solver {
namespace {

// An outcome and a move name themselves: "win, heap 1, take 16, length 9".
std::string describe_values(const SheetAnswer& answer) {
  std::string line;
  for (const Data& value : answer.values.items) {
    if (!line.empty()) line += ", ";
    if (value.is_null() || (value.key != "outcome" && value.key != "move"))
      line += spoken_name(value.key) + ' ';
    line += !value.is_null() ? describe_fields(value) : answer.failure.empty() ? "none" : "unknown";
  }
  return line;
}

std::string sheet_text(const SheetFile& sheet, const std::vector<SheetAnswer>& answers) {
  constexpr std::size_t widest_padded = 24;
  std::string text = sheet.title.empty() ? "" : sheet.title + '\n';
  text += fmt::format("Seed {}\n\n", sheet.generator.seed);
  std::size_t width = 1;
  for (const SheetAnswer& answer : answers)
    width = std::max(width, std::min(answer.label.size(), widest_padded));
  for (const SheetAnswer& answer : answers)
    text += fmt::format("{:{}}  {}\n", answer.label, width, describe_values(answer));
  return printable(text);
}

std::string sheet_json(const SheetFile& sheet, const std::vector<SheetAnswer>& answers) {
  Data document = Data::map({{"title", sheet.title.empty() ? Data{} : Data::string(sheet.title)},
                             {"seed", Data::integer(sheet.generator.seed)}});
  Data& results = document.set("results", Data::list());
  for (const SheetAnswer& answer : answers) {
    Data& result = results.items.emplace_back(
        Data::map({{"label", Data::string(answer.label)}, {"values", answer.values}}));
    if (!answer.failure.empty())
      result.set("notes", Data::list({Data::string("unknown: " + answer.failure)}));
  }
  return json_document(document);
}

std::string sheet_csv(const std::vector<SheetAnswer>& answers) {
  std::string text = "label,name,value\n";
  for (const SheetAnswer& answer : answers)
    for (const Data& value : answer.values.items)
      text += csv_line({Data::string(answer.label), Data::string(value.key), value});
  return text;
}

}  // namespace

std::string write_sheet(const SheetFile& sheet, const std::vector<SheetAnswer>& answers,
                        Format format) {
  if (format == Format::json) return sheet_json(sheet, answers);
  return format == Format::csv ? sheet_csv(answers) : sheet_text(sheet, answers);
}

}  // namespace solver
