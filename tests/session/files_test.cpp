#include <array>

#include <catch2/catch.hpp>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/paths.hpp"
#include "twinlamp/session/files/named_file.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {

namespace fs = std::filesystem;
using Catch::Contains;

TEST_CASE("a replaced file keeps its mode, its links and its other names") {
  const ScratchFolder scratch;
  const fs::path file = scratch.write("folder/file", "the old contents");
  const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, mode);
  fs::create_symlink("folder/file", scratch.path() / "link");
  replace_file(scratch.path() / "link", "by a link");
  CHECK(read_file(file) == "by a link");
  CHECK(fs::is_symlink(scratch.path() / "link"));
  CHECK(fs::status(file).permissions() == mode);
  CHECK(paths_in(file.parent_path()).size() == 1);

  fs::create_hard_link(file, scratch.path() / "twin");
  replace_file(file, "both");
  CHECK(read_file(scratch.path() / "twin") == "both");
}

TEST_CASE("a link to a file that is yet to be made is followed, and a circle of links refused") {
  const ScratchFolder scratch;
  fs::create_symlink("new", scratch.path() / "link");
  replace_file(scratch.path() / "link", "made");
  CHECK(read_file(scratch.path() / "new") == "made");
  fs::create_symlink("circle", scratch.path() / "circle");
  CHECK_THROWS_WITH(replace_file(scratch.path() / "circle", ""), Contains("symbolic links"));
}

TEST_CASE("a pipe and an open stream are written to, and not replaced") {
  const ScratchFolder scratch;
  const fs::path pipe = scratch.path() / "pipe";
  REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
  const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
  replace_file(pipe, "through");
  std::array<char, 16> received{};
  CHECK(read(reader, received.data(), received.size()) == 7);
  CHECK(fs::is_fifo(pipe));
  close(reader);

  const fs::path log = scratch.write("log", "earlier\n");
  const int stream = open(log.c_str(), O_WRONLY | O_APPEND);
  replace_file("/dev/fd/" + std::to_string(stream), "later\n");
  close(stream);
  CHECK(read_file(log) == "earlier\nlater\n");
}

TEST_CASE("a named file replaces only one of its own kind") {
  const ScratchFolder scratch;
  const FileKind report{"a report",
                        [](std::string_view text) { return text.starts_with("Report"); }};
  const fs::path world = scratch.write("world.yaml", "title: Mine");
  CHECK_THROWS_WITH(write_named_file(world, report, "Report 1"), Contains("is not a report"));
  CHECK(read_file(world) == "title: Mine");
  const fs::path empty = scratch.write("report", "");
  write_named_file(empty, report, "Report 1");
  write_named_file(empty, report, "Report 2");
  CHECK(read_file(empty) == "Report 2");
}

}  // namespace twinlamp::testing
