#include "htp/protocol.hpp"

namespace solver::htp {
namespace {

std::string response(char status, const Request& request, std::string_view text) {
  std::string framed = status + request.id + " ";
  // An empty line would end the response early.
  for (const char letter : text)
    if (letter != '\n' || framed.back() != '\n') framed += letter;
  return framed + (framed.back() == '\n' ? "\n" : "\n\n");
}

}  // namespace

std::optional<Request> parse_request(std::string_view line) {
  std::vector<std::string> words(1);
  for (const char letter : line.substr(0, line.find('#'))) {
    if (letter == ' ' || letter == '\t') {
      if (!words.back().empty()) words.emplace_back();
    } else if (static_cast<unsigned char>(letter) >= ' ' && letter != '\x7f') {
      words.back() += letter;
    }
  }
  if (words.back().empty()) words.pop_back();
  if (words.empty()) return std::nullopt;

  Request request;
  auto word = words.begin();
  if (word->find_first_not_of("0123456789") == std::string::npos) request.id = *word++;
  if (word != words.end()) request.command = *word++;
  request.arguments.assign(word, words.end());
  return request;
}

std::string success(const Request& request, std::string_view text) {
  return response('=', request, text);
}

std::string failure(const Request& request, std::string_view text) {
  return response('?', request, text);
}

}  // namespace solver::htp
