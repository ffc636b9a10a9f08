#pragma once

#include "analysis/survey.hpp"
#include "report/pictures/figure.hpp"

namespace solver::teach {

enum class Plotted : std::uint8_t { outcome, grundy, length, cost };

struct PlotRequest {
  std::string title;
  Plotted field;
  Formula where;
};

// Points for a box of one coordinate, or a map for two. However large the box, the figure is small.
pictures::Figure plot(Survey& survey, const PlotRequest& request);

// A name as --ask gives it, or else the Grundy value of one heap and the outcome of two.
Plotted plotted_field(const Survey& survey, const std::optional<std::string>& name);

}  // namespace solver::teach
