// Zip files, made on the spot, which can hold what no honest tool would put in one.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace twinlamp::testing {

enum class Packing { deflated, stored, locked };

struct Zipped {
  std::string name;
  std::string bytes;
  Packing packing = Packing::deflated;
  std::optional<std::size_t> stated_size;  ///< In place of the true one.
};

std::string zip_of(const std::vector<Zipped>& files);

}  // namespace twinlamp::testing
