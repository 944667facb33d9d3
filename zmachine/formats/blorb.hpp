// A Blorb: the pictures, sounds and description that go with a story, and perhaps the story too.
#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/zmachine/formats/blorb_sounds.hpp"
#include "twinlamp/zmachine/story/units.hpp"

namespace twinlamp::zmachine {

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
};

struct Picture {
  enum class Format { png, jpeg, placeholder };

  /// How a picture grows with the screen.
  struct Scaling {
    double standard = 1;
    double least = 0;
    double most = std::numeric_limits<double>::infinity();
  };

  Format format = Format::placeholder;
  std::string_view data;
  Size size;
  bool opaque = false;
  std::optional<Scaling> scaling;
  bool adaptive = false;  ///< It takes the palette of the last picture drawn that is not adaptive.
  int palette_size = 0;   ///< How many colours a PNG's own palette has.
};

class Blorb {
 public:
  static bool is_blorb(std::string_view file);

  /// No resources at all.
  Blorb() = default;
  /// Throws `FormatError` if the file is damaged.
  explicit Blorb(std::string file);
  // The views below point into `file_`.
  Blorb(const Blorb&) = delete;
  Blorb& operator=(const Blorb&) = delete;

  /// The embedded story. Throws `FormatError` if there is none for the Z-machine.
  std::string_view story() const;
  /// The iFiction record, which is XML, or nothing.
  std::string_view metadata() const { return metadata_; }
  /// The data of the executable chunk if it is of that type, and otherwise nothing.
  std::string_view executable(std::string_view type) const {
    return executable_type_ == type ? executable_ : std::string_view();
  }
  /// The number of the picture that is its cover.
  std::optional<int> cover() const { return cover_; }
  std::string_view file() const { return file_; }
  Word release() const { return release_; }

  bool has_sounds() const { return !sounds_.empty(); }
  const BlorbSound* sound(int number) const;

  std::size_t picture_count() const { return pictures_.size(); }
  const Picture* picture(int number) const;
  /// The screen on which scaled pictures have their standard sizes, or 0 by 0.
  Size standard_screen() const { return standard_screen_; }
  /// The smallest screen that the Blorb allows, and that holds each picture that never scales.
  Size least_screen() const;
  /// The size at which the picture is drawn on a screen of that size.
  Size scaled_size(const Picture& picture, Size screen) const;

 private:
  void read_resolutions(std::string_view chunk);

  std::string file_;
  std::string_view executable_type_;
  std::string_view executable_;
  std::string_view metadata_;
  std::map<int, Picture> pictures_;
  Size standard_screen_;
  Size least_screen_;
  std::optional<int> cover_;
  Word release_ = 0;
  BlorbSounds sounds_;
};

}  // namespace twinlamp::zmachine
