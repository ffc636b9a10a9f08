#include <png.h>

#include <algorithm>
#include <cmath>

#include "core/errors.hpp"
#include "report/pictures/figure.hpp"
#include "report/pictures/font.hpp"

namespace solver::pictures {
namespace {

class Painter {
 public:
  explicit Painter(Bitmap& bitmap) : bitmap_(bitmap) {}

  void operator()(const Rectangle& shape) {
    for_each_pixel(shape.area, [&](long x, long y) { cover(x, y, shape.colour, 1); });
  }

  // A pixel on the rim is shaded by how far inside it its centre lies.
  void operator()(const Marker& shape) {
    const double reach = shape.radius + 1;
    for_each_pixel({shape.x - reach, shape.y - reach, 2 * reach, 2 * reach}, [&](long x, long y) {
      const double across = std::abs(static_cast<double>(x) + 0.5 - shape.x);
      const double down = std::abs(static_cast<double>(y) + 0.5 - shape.y);
      const double distance = shape.symbol == Symbol::disc     ? std::hypot(across, down)
                              : shape.symbol == Symbol::square ? std::max(across, down)
                                                               : across + down;
      cover(x, y, shape.colour, std::clamp(shape.radius + 0.5 - distance, 0.0, 1.0));
    });
  }

  void operator()(const Label& shape) {
    trace_label(shape, [&](long x, long y, double share) { cover(x, y, shape.colour, share); });
  }

  void operator()(const Image& shape) {
    const auto source = [](long pixel, double start, double length, std::size_t count) {
      const double share = std::max(0.0, (static_cast<double>(pixel) + 0.5 - start) / length);
      return std::min(static_cast<std::size_t>(share * static_cast<double>(count)), count - 1);
    };
    const Area& area = shape.area;
    const Bitmap& from = shape.bitmap;
    for_each_pixel(area, [&](long x, long y) {
      const std::size_t row = source(y, area.y, area.height, from.height);
      cover(x, y, from.pixels[row * from.width + source(x, area.x, area.width, from.width)], 1);
    });
  }

 private:
  template <class Visit>
  static void for_each_pixel(const Area& area, Visit visit) {
    for (long y = std::lround(area.y); y < std::lround(area.y + area.height); ++y)
      for (long x = std::lround(area.x); x < std::lround(area.x + area.width); ++x) visit(x, y);
  }

  void cover(long x, long y, Colour colour, double share) {
    const auto column = static_cast<std::size_t>(x);
    const auto row = static_cast<std::size_t>(y);
    if (column >= bitmap_.width || row >= bitmap_.height) return;
    Colour& pixel = bitmap_.at(column, row);
    pixel = share == 1 ? colour : blend(pixel, colour, share);
  }

  Bitmap& bitmap_;
};

}  // namespace

Colour blend(Colour under, Colour over, double share) {
  Colour mixed = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const double level = (under >> shift & 0xFF) * (1 - share) + (over >> shift & 0xFF) * share;
    mixed |= static_cast<Colour>(std::lround(level)) << shift;
  }
  return mixed;
}

std::string to_png(const Bitmap& bitmap) {
  std::vector<png_byte> levels;
  levels.reserve(3 * bitmap.pixels.size());
  for (const Colour pixel : bitmap.pixels)
    for (const unsigned shift : {16U, 8U, 0U})
      levels.push_back(static_cast<png_byte>(pixel >> shift));
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(bitmap.width);
  image.height = static_cast<png_uint_32>(bitmap.height);
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string file(size, '\0');
  if (png_image_write_to_memory(&image, file.data(), &size, 0, levels.data(), 0, nullptr) == 0)
    throw WriteError(std::string("cannot make the PNG: ") + image.message);
  file.resize(size);
  return file;
}

std::string to_png(const Figure& figure) {
  Bitmap bitmap(static_cast<std::size_t>(figure.width), static_cast<std::size_t>(figure.height));
  for (const auto& shape : figure.shapes) std::visit(Painter(bitmap), shape);
  return to_png(bitmap);
}

}  // namespace solver::pictures
