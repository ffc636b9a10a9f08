#pragma once

#include "teach/plot/plot.hpp"

// What the two kinds of plot share.
namespace solver::teach {

struct Sample {
  Tuple tuple;
  Outcome outcome;
  std::optional<double> value;  // of the field; a draw has no length
};

void for_each_sample(Survey& survey, const PlotRequest& request,
                     const std::function<void(const Sample&)>& visit);

// "Grundy value", "length" and so on.
std::string field_name(const Survey& survey, Plotted field);
// `subject`, with the kind of play and the filter.
std::string subtitle(const Survey& survey, const PlotRequest& request, std::string subject);

pictures::Figure plot_points(Survey& survey, const PlotRequest& request);
pictures::Figure plot_map(Survey& survey, const PlotRequest& request);

}  // namespace solver::teach
