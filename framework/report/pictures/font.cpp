#include "report/pictures/font.hpp"

#include <stb/stb_truetype.h>

#include <boost/locale/encoding_utf.hpp>
#include <cmath>
#include <fstream>
#include <iterator>

#include "core/errors.hpp"
#include "core/wording.hpp"

namespace solver::pictures {
namespace {

class Font {
 public:
  Font() {
    std::ifstream file(SOLVER_FONT, std::ios::binary);
    bytes_.assign(std::istreambuf_iterator<char>(file), {});
    if (bytes_.empty() || stbtt_InitFont(&info_, bytes_.data(), 0) == 0)
      throw WriteError("the text of a PNG needs the font " SOLVER_FONT
                       ": install fonts-dejavu-core, or write SVG");
  }
  const stbtt_fontinfo* info() const { return &info_; }

  int advance(int letter) const {
    int width = 0;
    stbtt_GetCodepointHMetrics(&info_, letter, &width, nullptr);
    return width;
  }

 private:
  std::vector<unsigned char> bytes_;
  stbtt_fontinfo info_{};
};

}  // namespace

void trace_label(const Label& label, const std::function<void(long, long, double)>& cover) {
  static const Font font;
  const std::wstring letters = boost::locale::conv::utf_to_utf<wchar_t>(printable(label.text));
  const float scale = stbtt_ScaleForMappingEmToPixels(font.info(), static_cast<float>(label.size));
  double length = 0;
  for (const wchar_t letter : letters) length += font.advance(letter) * double{scale};

  double pen = label.x - length * static_cast<int>(label.anchor) / 2;
  const long baseline = std::lround(label.y + 0.36 * label.size);
  for (const wchar_t letter : letters) {
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    const auto whole = static_cast<long>(std::floor(pen));
    unsigned char* shades = stbtt_GetCodepointBitmapSubpixel(
        font.info(), scale, scale, static_cast<float>(pen - std::floor(pen)), 0, letter, &width,
        &height, &left, &top);
    for (int pixel = 0; shades != nullptr && pixel < width * height; ++pixel)
      cover(whole + left + pixel % width, baseline + top + pixel / width, shades[pixel] / 255.0);
    stbtt_FreeBitmap(shades, nullptr);
    pen += font.advance(letter) * double{scale};
  }
}

}  // namespace solver::pictures
