#include "twinlamp/session/player/saves/records.hpp"

#include <string>

#include <catch2/catch.hpp>

namespace twinlamp::testing {
namespace {

TEST_CASE("a stored number that is not whole, or does not fit, is damage") {
  const auto honours = [](const std::string& deaths) {
    return decode_honours(R"({"version": 1, "achievements": [], "deaths": )" + deaths + "}");
  };
  CHECK(honours("2147483647").deaths == 2'147'483'647);
  for (const char* deaths : {"2e89", "1.5", "4294967297", "18446744073709551615", "true"}) {
    CAPTURE(deaths);
    CHECK_THROWS_WITH(honours(deaths), "it is damaged");
  }
}

}  // namespace
}  // namespace twinlamp::testing
