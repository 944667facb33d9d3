// A slip is a mistake in a story that play can carry on from, such as using object 0 (Standard,
// appendix A). One that ends the game is a `Fault`.
#pragma once

#include <array>
#include <string_view>

#include "twinlamp/zmachine/story/units.hpp"

namespace twinlamp::zmachine {

enum class Slip {
  no_object,
  no_attribute,
  no_property,
  no_window,
  no_picture,
  cursor_outside,
  overfull_buffer,
  save_in_interrupt,
  nested_abbreviation,
  empty_stack
};

inline constexpr std::array slip_descriptions{
    std::string_view("it used an object that does not exist"),
    std::string_view("it used an attribute that does not exist"),
    std::string_view("it used a property that the object does not have"),
    std::string_view("it used a window that does not exist"),
    std::string_view("it drew a picture that does not exist"),
    std::string_view("it moved the cursor below the upper window"),
    std::string_view("it preloaded more characters than the buffer holds"),
    std::string_view("it saved inside an interrupt routine"),
    std::string_view("it printed an abbreviation inside an abbreviation"),
    std::string_view("it pulled from an empty stack"),
};

/// The last instruction that made each kind of slip, or 0.
using SlipLog = std::array<Address, slip_descriptions.size()>;

}  // namespace twinlamp::zmachine
