// The line being typed, with Readline's usual keys, a history and completion.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/frontends/terminal/canvas.hpp"
#include "twinlamp/frontends/terminal/keys.hpp"

namespace twinlamp::frontends {

/// Gives what the whole of the text before the cursor might become, the likeliest first.
using Completer = std::function<std::vector<std::string>(const std::string&)>;

class LineEditor {
 public:
  static constexpr std::size_t longest = 4000;

  /// `history` is oldest first, and outlives the editor.
  explicit LineEditor(Completer completer = {}, const std::vector<std::string>* history = nullptr)
      : completer_(std::move(completer)), history_(history) {}

  std::string text() const;
  bool empty() const { return text_.empty(); }
  /// In bytes of `text`.
  std::size_t cursor() const;
  /// What a search or a completion that is under way has to show, or nothing.
  std::string hint() const;

  void set(std::string_view text);
  std::string take();

  /// False if the stroke means nothing to an editor.
  bool handle(const Stroke& stroke);

  /// On one row, scrolled to keep the cursor in sight.
  void paint(Canvas& canvas, Position at, int columns, const Look& look) const;

 private:
  bool move_cursor(const Stroke& stroke);
  bool edit(const Stroke& stroke);
  bool search(const Stroke& stroke);
  void recall(int direction);
  void complete();
  void insert(std::u32string_view text);
  void erase_to(std::size_t other_end, bool keep);
  std::size_t step(int direction) const;
  std::size_t word_edge(int direction, bool spaces_only = false) const;

  Completer completer_;
  const std::vector<std::string>* history_;
  std::u32string text_;
  std::size_t cursor_ = 0;
  std::u32string killed_;
  std::size_t recalled_ = 0;  ///< How many lines back in the history this one is.
  std::string draft_;         ///< What was typed before going back.
  std::optional<std::u32string> query_;
  std::vector<std::string> choices_;  ///< Of the completion under way, the one in use first.
};

}  // namespace twinlamp::frontends
