// A cartridge's upper window, or its whole screen, fitted to the page's window.
#pragma once

#include "twinlamp/frontends/layout/column_fitting.hpp"
#include "twinlamp/frontends/layout/screen_pages.hpp"
#include "twinlamp/frontends/web/engine/message.hpp"
#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp::frontends::web {

class ScreenView {
 public:
  /// Takes the page's `Room`, as in protocol.ts.
  void resize(const Json& room);

  /// Adds the fields `page` and `typing` to the view, and `upper` or `stage` if there is one.
  void add_to(Json& view, const Screen& screen, const Cartridge& cartridge);

  ScreenPages& pages() { return pages_; }
  /// The cartridge's cell that a click on what was last shown stands for.
  Position origin_of(Position at) const;

 private:
  Json upper_json(const Screen& screen);
  Json stage_json(const Screen& screen, const Cartridge& cartridge);

  int upper_columns_ = ScreenSize{}.columns;
  ScreenSize window_{80, 25};
  bool whole_ = false;
  ColumnFitting fitting_;
  ScreenPages pages_;
};

}  // namespace twinlamp::frontends::web
