#pragma once

#include "report/pictures/figure.hpp"

namespace solver::pictures {

// An axis of whole numbers. It runs from `least` to `most` and has ticks from 0 to `last_tick`.
struct Axis {
  std::string name;
  double least;
  double most;
  double last_tick;
  double pixels;
};

// A figure with a title, two axes and a legend to their right.
class Chart {
 public:
  Chart(const std::string& title, const std::string& subtitle, Axis across, Axis up);

  const Area& area() const { return area_; }
  double x_of(double value) const;
  double y_of(double value) const;

  template <class Shape>
  void add(Shape shape) {
    figure_.shapes.emplace_back(std::move(shape));
  }
  // Pale lines across the area, at the ticks.
  void add_grid();

  // Each adds to the legend, below what is there.
  void add_key(Symbol symbol, Colour colour, std::string meaning);
  void add_note(std::string note);
  // The colours stand for 0 to `most`, evenly.
  void add_scale(std::string name, const std::vector<Colour>& colours, double most);

  // Draws the axes over all that has been added.
  Figure finish();

 private:
  Axis across_;
  Axis up_;
  Area area_;
  double legend_x_;
  double legend_y_;
  Figure figure_;
};

// The colour at `share`, from 0 to 1, of the way along evenly spaced colours.
Colour colour_along(const std::vector<Colour>& colours, double share);

}  // namespace solver::pictures
