#pragma once

#include <functional>

#include "report/pictures/figure.hpp"

namespace solver::pictures {

// Calls cover(x, y, share) for each pixel that the label's letters touch.
// Throws WriteError if the font is not installed.
void trace_label(const Label& label, const std::function<void(long, long, double)>& cover);

}  // namespace solver::pictures
