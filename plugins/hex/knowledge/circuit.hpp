#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "connections.hpp"

namespace hex {

// Shannon's analogue Hex player: a voltage across one colour's sides, with wires between
// neighbours and, after Anshelevich, along virtual connections. Cells that carry much current
// matter most. This only orders the search, so rounding cannot change an answer.
template <class Set>
class Circuit {
 public:
  // Adds each empty cell's share of the current to `scores`.
  void measure(const Network<Set>& network, const Connections<Set>& connections, float weight,
               std::vector<float>& scores) {
    lay_wires(network, connections);
    const float scale = weight / std::max(solve(), leak);
    for (const Wire& wire : wires_) {
      const float current = scale * wire.conductance * std::abs(volts_[wire.a] - volts_[wire.b]);
      for (int node : {wire.a, wire.b})
        if (node < static_cast<int>(cell_of_.size())) scores[cell_of_[node]] += current;
    }
  }

 private:
  // Every node leaks a little to earth, so that one cut off from both sides has a voltage.
  static constexpr float leak = 1e-4F;

  struct Wire {
    int a, b;
    float conductance;
  };

  // Nodes are the empty cells, then the anchors backwards: the two sides come last.
  void lay_wires(const Network<Set>& network, const Connections<Set>& connections) {
    cell_of_.clear();
    node_of_.resize(network.reach.size());
    wires_.clear();
    for (int cell : network.empty) {
      node_of_[cell] = static_cast<int>(cell_of_.size());
      cell_of_.push_back(cell);
      for (int next : network.adjacent[cell])
        if (next < cell) wires_.push_back({node_of_[next], node_of_[cell], 1});
    }
    nodes_ = static_cast<int>(cell_of_.size()) + network.anchors();
    for (int anchor = 0; anchor < network.anchors(); ++anchor) {
      const auto wire_to = [&](int end, int node) {
        const auto& fulls = connections.fulls(anchor, end);
        if (fulls.size() == 0) return;
        // A stone has no resistance, so touching one conducts twice as well as touching a cell.
        wires_.push_back({node, nodes_ - 1 - anchor, 2 / (1 + 0.3F * fulls[0].size())});
      };
      for (int cell : network.empty) wire_to(cell, node_of_[cell]);
      for (int next = anchor + 1; next < network.anchors(); ++next)
        wire_to(connections.end_of(next), nodes_ - 1 - next);
    }
  }

  // Removes the nodes one by one (the star-mesh transform), then works the voltages backwards.
  // Returns the conductance between the sides.
  float solve() {
    mesh_.assign(nodes_ * nodes_, 0);
    degree_.resize(nodes_);
    for (const Wire& wire : wires_) mesh_[wire.a * nodes_ + wire.b] += wire.conductance;
    const int inner = nodes_ - 2;
    for (int node = 0; node < inner; ++node) {
      const float* star = &mesh_[node * nodes_];
      live_.clear();
      degree_[node] = leak;
      for (int next = node + 1; next < nodes_; ++next)
        if (star[next] > 0) {
          live_.push_back(next);
          degree_[node] += star[next];
        }
      for (std::size_t i = 0; i < live_.size(); ++i) {
        const float share = star[live_[i]] / degree_[node];
        float* row = &mesh_[live_[i] * nodes_];
        for (std::size_t j = i + 1; j < live_.size(); ++j) row[live_[j]] += share * star[live_[j]];
      }
    }
    volts_.assign(nodes_, 0);
    volts_[nodes_ - 1] = 1;
    for (int node = inner - 1; node >= 0; --node) {
      float sum = 0;
      for (int next = node + 1; next < nodes_; ++next)
        sum += mesh_[node * nodes_ + next] * volts_[next];
      volts_[node] = sum / degree_[node];
    }
    return mesh_[inner * nodes_ + inner + 1];
  }

  int nodes_ = 0;
  std::vector<int> cell_of_, node_of_, live_;
  std::vector<Wire> wires_;
  std::vector<float> mesh_;  // conductances, from each node to the later ones
  std::vector<float> degree_, volts_;
};

}  // namespace hex
