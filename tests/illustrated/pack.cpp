// Packs a story and its resources into a Blorb: pack_blorb BLORB STORY RESOURCE...
// Each resource's file name starts with its number, as 2-jetty.png does.
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "support/test_blorbs.hpp"
#include "twinlamp/session/files/whole_file.hpp"

int main(int count, char** words) {
  using namespace twinlamp;
  const std::vector<std::filesystem::path> paths(words + 1, words + count);
  std::vector<testing::NumberedFile> resources;
  for (std::size_t i = 2; i < paths.size(); ++i) {
    resources.push_back({std::stoul(paths[i].filename()), read_file(paths[i])});
  }
  std::ofstream blorb(paths.at(0), std::ios::binary);
  blorb << testing::illustrated_blorb(read_file(paths.at(1)), "Night Ferry", resources);
  return blorb.flush() ? 0 : 1;
}
