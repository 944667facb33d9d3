// Sends a canvas that has pictures on it to a terminal that shows pixels, changing only what
// differs from the last canvas.
//
// ncurses cannot do this. It saves bytes by scrolling, and by writing over cells that it believes
// are blank, and either would damage a picture. So while there are pictures, the text is sent from
// here too. All such terminals take the same few sequences, and 24 bits of colour.
#pragma once

#include <string>
#include <vector>

#include "twinlamp/frontends/pictures/picture_mode.hpp"
#include "twinlamp/frontends/terminal/canvas.hpp"

namespace twinlamp::frontends {

class PixelWriter {
 public:
  /// For a terminal whose screen is blank.
  PixelWriter(PictureOutput output, bool colours) : output_(output), colours_(colours) {}

  const PictureOutput& output() const { return output_; }

  /// The bytes that bring the terminal up to date. Every canvas must be of the same size.
  std::string update(Canvas canvas);
  /// The bytes that take every picture away.
  std::string erase() const;

 private:
  /// One that kitty holds. It stays, whatever text is written, until it is deleted by its id.
  struct KittyImage {
    int id = 0;
    Area area;
  };

  bool has_changed(const Canvas& canvas, Position at) const;
  void write_text(const Canvas& canvas, std::string& bytes) const;
  std::vector<bool> find_cells_to_send(const Canvas& canvas, std::string& bytes);
  void write_image(const Canvas& canvas, Area area, std::string& bytes);
  std::string sequence_for(const Look& look) const;

  PictureOutput output_;
  bool colours_;
  Canvas shown_;
  std::vector<KittyImage> kitty_images_;
  int next_id_ = 1;
};

}  // namespace twinlamp::frontends
