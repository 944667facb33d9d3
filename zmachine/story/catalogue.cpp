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

constexpr CatalogueEntry catalogue[] = {
    {"A Mind Forever Voyaging", "77.850814 79.851122"},
    {"Arthur", "54.890606 74.890714"},
    {"Ballyhoo", "97.851218 99.861014"},
    {"Beyond Zork",
     "47.870915 49.870917 51.870923 57.871221 60.880610",
     "Infocom",
     {.interpreter_on_screen = Interpreter::amiga,
      .interpreter_in_plain_text = Interpreter::apple_iie}},
    {"Border Zone", "9.871008"},
    {"Bureaucracy", "86.870212 116.870602 160.880521"},
    {"Cutthroats", "23.840809 25.840917"},
    {"Deadline", "26.821108 27.831005 28.850129"},
    {"Enchanter", "10.830810 16.831118 24.851118 29.860820"},
    {"Hollywood Hijinx", "37.861215"},
    {"Infidel", "22.830916"},
    {"Journey", "26.890316 30.890322 77.890616 83.890706"},
    {"Leather Goddesses of Phobos", "59.860730 4.880405"},
    {"Mini-Zork I", "34.871124"},
    {"Moonmist", "4.860918 9.861022 13.880501"},
    {"Nord and Bert Couldn't Make Head or Tail of It", "19.870722 20.870722"},
    {"Planetfall", "20.830708 29.840118 37.851003 39.880501 10.880531"},
    {"Plundered Hearts", "26.870730"},
    {"Seastalker", "15.840501 15.840522 16.850515 16.850603"},
    {"Sherlock", "21.871214 26.880127"},
    {"Shogun", "292.890314 295.890321 311.890510 322.890706"},
    {"Sorcerer", "4.840131 13.851021 15.851108 18.860904"},
    {"Spellbreaker", "63.850916 87.860904"},
    {"Starcross", "15.820901 17.821021 18.830114"},
    {"Stationfall", "107.870430"},
    {"Suspect", "14.841005 18.850222"},
    {"Suspended", "5.830222 7.830419 8.830521 8.840521"},
    {"The Hitchhiker's Guide to the Galaxy",
     "47.840914 56.841221 58.851002 59.851108 60.861002 31.871119"},
    {"The Lurking Horror", "203.870506 219.870912 221.870918"},
    {"The Witness", "13.830524 22.840924 23.840925"},
    {"Trinity", "11.860509 12.860926 15.870628"},
    {"Wishbringer", "68.850501 69.850920 23.880706"},
    {"Zork I",
     "2.AS000C 15.UG3AU5 23.820428 25.820515 26.820803 28.821013 30.830330 75.830929 76.840509 "
     "88.840726 119.880429 "
     "52.871125"},
    {"Zork II", "7.UG3AU5 23.830411 48.840904"},
    {"Zork II", "63.860811", "Infocom", {.patches = zork2_patches}},
    {"Zork III", "10.820818 15.830331 17.840727"},
    {"Zork III", "25.860811", "Infocom", {.patches = zork3_patches}},
    {"Zork Zero", "296.881019 366.890323 383.890602"},
    {"Zork Zero", "393.890714", "Infocom", {.late_newline_interrupt = true}},
    {"Leading Lights", "1.990001", "Twinlamp"},
};

}  // namespace

const CatalogueEntry* find_in_catalogue(const StoryIdentity& identity) {
  const std::string wanted = fmt::format(" {}.{} ", identity.release, identity.serial);
  for (const CatalogueEntry& entry : catalogue) {
    if (fmt::format(" {} ", entry.releases).find(wanted) != std::string::npos) return &entry;
  }
  return nullptr;
}

}  // namespace twinlamp::zmachine
