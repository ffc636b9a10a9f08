#include "config/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/errors.hpp"

namespace solver {
namespace {

using namespace std::string_view_literals;

bool is_character(char32_t code) { return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF); }

// Collects characters as UTF-8, and knows where it is for the sake of errors.
class Utf8Writer {
 public:
  explicit Utf8Writer(const std::string& source) : mark_{Mark::in(source).source, 1, 1} {}

  void put(char32_t code) {
    const bool ends_pair = code == '\n' && after_return_;
    after_return_ = code == '\r';
    if (ends_pair || (code == 0xFEFF && text_.empty())) return;
    if (code == '\r' || code == '\n') {
      text_ += '\n';
      ++mark_.line;
      mark_.column = 1;
      return;
    }
    if (code < ' ' && code != '\t')
      fail(fmt::format("control character 0x{:02x}: is this a text file?", unsigned{code}));
    const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text_ += static_cast<char>(tail == 0 ? code : (0xFF80U >> tail) | (code >> (6 * tail)));
    for (int i = tail - 1; i >= 0; --i) text_ += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
    ++mark_.column;
  }

  [[noreturn]] void fail(const std::string& cause) const { throw InputError(cause, mark_); }
  std::string finish() { return std::move(text_); }

 private:
  std::string text_;
  Mark mark_;
  bool after_return_ = false;
};

struct WideForm {
  std::size_t width;
  bool big_endian;
};

// Without a byte-order mark, a wide text shows itself by the zeros beside its first letters.
std::optional<WideForm> wide_form(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideForm{4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideForm{4, true};
  if (bytes.starts_with("\xFF\xFE")) return WideForm{2, false};
  if (bytes.starts_with("\xFE\xFF")) return WideForm{2, true};
  if (bytes.size() < 4) return {};
  if (bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0) return WideForm{2, false};
  if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0) return WideForm{2, true};
  return {};
}

void decode_wide(std::string_view bytes, WideForm form, Utf8Writer& out) {
  const auto refuse = [&] {
    out.fail(fmt::format("broken UTF-{}: save the file again, as UTF-8", 8 * form.width));
  };
  const auto take_unit = [&] {
    if (bytes.size() < form.width) refuse();
    char32_t unit = 0;
    for (std::size_t i = 0; i < form.width; ++i)
      unit =
          unit << 8 | static_cast<unsigned char>(bytes[form.big_endian ? i : form.width - 1 - i]);
    bytes.remove_prefix(form.width);
    return unit;
  };
  while (!bytes.empty()) {
    char32_t code = take_unit();
    if (form.width == 2 && code >> 10 == 0xD800 >> 10) {
      const char32_t low = take_unit();
      if (low >> 10 != 0xDC00 >> 10) refuse();
      code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
    }
    if (!is_character(code)) refuse();
    out.put(code);
  }
}

// Takes one character: UTF-8 where that is valid, else a byte of Windows-1252. Deciding for each
// character also reads a file that two editors have written to.
char32_t take_narrow(std::string_view& bytes) {
  constexpr std::u16string_view windows_from_0x80 =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  static_assert(windows_from_0x80.size() == 32);
  const auto first = static_cast<unsigned char>(bytes[0]);
  bytes.remove_prefix(1);
  if (first < 0x80) return first;
  if (first < 0xA0) return windows_from_0x80[first - 0x80];
  const std::size_t tail = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
  if (first < 0xC2 || first > 0xF4 || bytes.size() < tail) return first;
  char32_t code = first & (0x3FU >> tail);
  for (const char byte : bytes.substr(0, tail)) {
    if ((byte & 0xC0) != 0x80) return first;
    code = code << 6 | (byte & 0x3F);
  }
  const char32_t least = tail == 1 ? 0x80 : tail == 2 ? 0x800 : 0x10000;
  if (code < least || !is_character(code)) return first;
  bytes.remove_prefix(tail);
  return code;
}

}  // namespace

std::string to_utf8(std::string_view bytes, const std::string& source) {
  Utf8Writer out(source);
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("{\\rtf") || bytes.starts_with("%PDF"))
    out.fail("this is an office document or an archive: save it as plain text");
  if (const auto form = wide_form(bytes)) {
    decode_wide(bytes, *form, out);
  } else {
    while (!bytes.empty()) out.put(take_narrow(bytes));
  }
  return out.finish();
}

}  // namespace solver
