#include "twinlamp/zmachine/story/catalogue.hpp"

#include <fmt/core.h>

namespace twinlamp::zmachine {
namespace {

// Zork III's replies to TAKE GROUND and the like are a plain list, but it hands them to the routine
// for lists that start with a counter, which then writes outside dynamic memory. These three calls
// go to its routine for plain lists instead.
constexpr Patch zork3_patches[] = {
    {0x908D, 0x2712, 0x270A}, {0x9864, 0x2712, 0x270A}, {0xA96F, 0x2712, 0x270A}};

// Zork II does the same with the things that its Fantasize spell conjures up.
constexpr Patch zork2_patches[] = {{0x9926, 0x26CB, 0x26C3}};

constexpr std::string_view blank_and_lebling = "Marc Blank and Dave Lebling";
constexpr std::string_view galley_and_lawrence = "Stu Galley and Jim Lawrence";

// The releases of these games differ in their quirks, and so have more than one row.
constexpr Game zork2{"Zork II", blank_and_lebling, 1981, "The Wizard of Frobozz"};
constexpr Game zork3{"Zork III", blank_and_lebling, 1982, "The Dungeon Master"};
constexpr Game zork_zero{"Zork Zero", "Steve Meretzky", 1988, "The Revenge of Megaboz"};

constexpr CatalogueEntry catalogue[] = {
    {{"A Mind Forever Voyaging", "Steve Meretzky", 1985}, "77.850814 79.851122"},
    {{"Arthur", "Bob Bates", 1989, "The Quest for Excalibur"}, "54.890606 74.890714"},
    {{"Ballyhoo", "Jeff O'Neill", 1986}, "97.851218 99.861014"},
    {{"Beyond Zork", "Brian Moriarty", 1987, "The Coconut of Quendor"},
     "47.870915 49.870917 51.870923 57.871221 60.880610",
     {.interpreter_on_screen = Interpreter::amiga,
      .interpreter_in_plain_text = Interpreter::apple_iie}},
    {{"Border Zone", "Marc Blank", 1987}, "9.871008"},
    {{"Bureaucracy", "Douglas Adams and Infocom", 1987}, "86.870212 116.870602 160.880521"},
    {{"Cutthroats", "Michael Berlyn and Jerry Wolper", 1984}, "23.840809 25.840917"},
    {{"Deadline", "Marc Blank", 1982}, "26.821108 27.831005 28.850129"},
    {{"Enchanter", blank_and_lebling, 1983}, "10.830810 16.831118 24.851118 29.860820"},
    {{"Hollywood Hijinx", "Dave Anderson", 1987}, "37.861215 235.861118"},
    {{"Infidel", "Michael Berlyn and Patricia Fogleman", 1983}, "22.830916"},
    {{"Journey", "Marc Blank", 1989}, "26.890316 30.890322 77.890616 83.890706"},
    {{"Leather Goddesses of Phobos", "Steve Meretzky", 1986}, "160.860521 59.860730 4.880405"},
    {{"Mini-Zork I", blank_and_lebling, 1988, "The Great Underground Empire"}, "34.871124"},
    {{"Moonmist", galley_and_lawrence, 1986}, "4.860918 9.861022 13.880501"},
    {{"Nord and Bert Couldn't Make Head or Tail of It", "Jeff O'Neill", 1987},
     "19.870722 20.870722"},
    {{"Planetfall", "Steve Meretzky", 1983}, "20.830708 29.840118 37.851003 39.880501 10.880531"},
    {{"Plundered Hearts", "Amy Briggs", 1987}, "26.870730"},
    {{"Seastalker", galley_and_lawrence, 1984},
     "86.840320 15.840501 15.840522 16.850515 16.850603"},
    {{"Sherlock", "Bob Bates", 1988, "The Riddle of the Crown Jewels"}, "21.871214 26.880127"},
    {{"Shogun", "Dave Lebling", 1989}, "292.890314 295.890321 311.890510 322.890706"},
    {{"Sorcerer", "Steve Meretzky", 1984}, "4.840131 13.851021 15.851108 18.860904"},
    {{"Spellbreaker", "Dave Lebling", 1985}, "63.850916 87.860904"},
    {{"Starcross", "Dave Lebling", 1982}, "15.820901 17.821021 18.830114"},
    {{"Stationfall", "Steve Meretzky", 1987}, "107.870430"},
    {{"Suspect", "Dave Lebling", 1984}, "14.841005 18.850222"},
    {{"Suspended", "Michael Berlyn", 1983}, "5.830222 7.830419 8.830521 8.840521"},
    {{"The Hitchhiker's Guide to the Galaxy", "Douglas Adams and Steve Meretzky", 1984},
     "47.840914 56.841221 58.851002 59.851108 60.861002 31.871119"},
    {{"The Lurking Horror", "Dave Lebling", 1987}, "203.870506 219.870912 221.870918"},
    {{"The Witness", "Stu Galley", 1983}, "13.830524 22.840924 23.840925"},
    {{"Trinity", "Brian Moriarty", 1986}, "11.860509 12.860926 15.870628"},
    {{"Wishbringer", "Brian Moriarty", 1985, "The Magick Stone of Dreams"},
     "68.850501 69.850920 23.880706"},
    {{"Zork I", blank_and_lebling, 1980, "The Great Underground Empire"},
     "2.AS000C 15.UG3AU5 23.820428 25.820515 26.820803 28.821013 30.830330 75.830929 76.840509 "
     "88.840726 119.880429 52.871125"},
    {zork2, "7.UG3AU5 23.830411 48.840904"},
    {zork2, "63.860811", {.patches = zork2_patches}},
    {zork3, "10.820818 15.830331 17.840727"},
    {zork3, "25.860811", {.patches = zork3_patches}},
    {zork_zero, "296.881019 366.890323 383.890602"},
    {zork_zero, "393.890714", {.late_newline_interrupt = true}},
    {{"Leading Lights", "The Twinlamp project"}, "1.990001"},
};

bool has_word(std::string_view words, std::string_view word) {
  for (std::size_t at = words.find(word); at != words.npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

}  // namespace

const CatalogueEntry* find_in_catalogue(const StoryIdentity& identity) {
  const std::string wanted = fmt::format("{}.{}", identity.release, identity.serial);
  for (const CatalogueEntry& entry : catalogue) {
    if (has_word(entry.releases, wanted)) return &entry;
  }
  return nullptr;
}

}  // namespace twinlamp::zmachine
