#include <fmt/format.h>

#include "report/markup.hpp"
#include "teach/blocks.hpp"
#include "teach/worksheet/pages.hpp"

namespace solver::teach {
namespace {

constexpr const char* print_style = R"(
@page { margin: 16mm; }
body { font: 11pt/1.4 Georgia, "DejaVu Serif", serif; color: #000; background: #fff;
       font-variant-numeric: lining-nums; max-width: 48em; margin: 0 auto; }
article + article { break-before: page; }
@media screen { article { margin: 2em 1em 5em; } }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 2em;
         border-bottom: 2px solid; }
header p { flex: none; max-width: 50%; }
h1 { font-size: 16pt; margin: 0; }
h2 { font-size: 11.5pt; margin: 1.1em 0 0; break-after: avoid; }
p { margin: .35em 0; overflow-wrap: anywhere; }
section, table, pre { break-inside: avoid; }
pre { font: 10pt/1.2 "DejaVu Sans Mono", Menlo, Consolas, monospace; margin: .5em 0 .5em 2em; }
table { border-collapse: collapse; margin: .5em 0; font-size: 10pt; }
th, td { border: 1px solid #777; padding: .1em .6em; text-align: center; }
th { background: #eee; font-weight: normal; }
td.blank { height: 1.8em; min-width: 1.2em; }
.answer { width: 60%; margin: 1.1em 0 0 auto; border-bottom: 1px solid; }
)";

std::string html_table(const Rows& rows) {
  std::string html = "<table>\n";
  for (const auto& row : rows) {
    html += "<tr>";
    for (const std::string& cell : row)
      html += fmt::format("<{0}{1}>{2}</{0}>", &row == rows.data() ? "th" : "td",
                          cell == " " ? " class=\"blank\"" : "", xml_text(cell));
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

std::string html_blocks(const Data& blocks) {
  std::string html;
  for (const Data& block : blocks.items) {
    if (const Data* text = block.find("text")) html += "<p>" + xml_text(text->text) + "</p>\n";
    if (const Data* lines = block.find("picture"))
      html += "<pre>" + xml_text(lines->text) + "</pre>\n";
    if (const Data* table = block.find("table")) html += html_table(rows_of(*table));
  }
  return html;
}

std::string html_opening(const Page& first) {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width\">\n"
      "<title>{}</title>\n<style>{}</style>\n",
      xml_text(first.title), print_style);
}

std::string html_page(const Page& page) {
  std::string html =
      fmt::format("<article>\n<header><h1>{}</h1><p>{}</p></header>\n{}", xml_text(page.title),
                  xml_text(page.student), html_blocks(page.introduction));
  int number = 0;
  for (const Page::Section& section : page.sections)
    html += fmt::format("<section>\n<h2>{}. {}</h2>\n{}{}</section>\n", ++number,
                        xml_text(section.heading), html_blocks(section.blocks),
                        section.has_answer_line ? "<p class=\"answer\">Answer:</p>\n" : "");
  return html + "</article>\n";
}

}  // namespace

const Typesetter html_typesetter{html_opening, html_page, "</html>\n"};

}  // namespace solver::teach
