#include "twinlamp/session/text/wrapping.hpp"

#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <catch2/catch.hpp>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::testing {
namespace {

using Rows = std::vector<std::string_view>;

std::string without_white_space(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
  return text;
}

TEST_CASE("a row breaks at a space, between wide characters, or inside a word too long for it") {
  CHECK(wrapped("one two  three\n\nfour", 7) == Rows{"one two", "three", "", "four"});
  CHECK(wrapped("a lighthouse", 4) == Rows{"a", "ligh", "thou", "se"});
  CHECK(wrapped("灯台の火", 5) == Rows{"灯台", "の火"});
  CHECK(wrapped("cafe\u0301 noir", 4) == Rows{"cafe\u0301", "noir"});
}

TEST_CASE("text wrapped whole or as it arrives loses nothing, and no row is too wide") {
  const Rows pieces{"a", "lamp", " ", "  ", "\n", "é", "灯", "e\u0301", "breakwater", ">"};
  for (unsigned seed = 1; seed <= 300; ++seed) {
    std::mt19937 random(seed);
    const int columns = 2 + static_cast<int>(random() % 20);
    Wrapper wrapper(columns);
    std::string given;
    std::string shown;
    for (int part = 0; part < 12; ++part) {
      std::string text;
      for (auto count = random() % 8; count > 0; --count) text += pieces[random() % pieces.size()];
      wrapper.append(shown, text);
      given += text;
    }
    CAPTURE(seed, columns, given, shown);
    for (const Rows& rows : {wrapped(given, columns), lines_in(shown)}) {
      std::string joined;
      for (const std::string_view row : rows) {
        REQUIRE(columns_of(row) <= columns);
        joined += row;
      }
      REQUIRE(without_white_space(joined) == without_white_space(given));
    }
  }
}

}  // namespace
}  // namespace twinlamp::testing
