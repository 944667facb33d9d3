#include "twinlamp/frontends/layout/screen_pages.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::frontends {
namespace {

constexpr std::size_t most_pages_held = 100;

/// The box that is being paged, or null.
TextBox* box_being_read(Screen& screen) {
  const auto found = std::ranges::max_element(screen.boxes, {}, [](const TextBox& box) {
    return std::pair(box.cursor.has_value(), box.unread);
  });
  return found == screen.boxes.end() ? nullptr : &*found;
}

bool is_inside(const Rectangle& inner, const Rectangle& outer) {
  return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
         inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

std::vector<Layer> pictures_outside(const TextBox& box, const Screen& screen) {
  std::vector<Layer> pictures;
  for (const Layer& layer : screen.backdrop) {
    if (std::holds_alternative<PictureId>(layer.paint) && !is_inside(layer.clip, box.area)) {
      pictures.push_back(layer);
    }
  }
  return pictures;
}

/// How many unread cells `later` takes over from `earlier`, if it can stand in for that page: it
/// has that text just before its own, and no picture has gone. Otherwise 0.
std::size_t unread_taken_over(Screen& earlier, Screen& later) {
  const TextBox* before = box_being_read(earlier);
  const TextBox* after = box_being_read(later);
  if (before == nullptr || after == nullptr ||
      before->unread + after->unread > after->text.size()) {
    return 0;
  }
  const auto count = static_cast<std::ptrdiff_t>(before->unread);
  const auto start = after->text.end() - static_cast<std::ptrdiff_t>(after->unread) - count;
  const auto same = [](const Cell& a, const Cell& b) { return a.character == b.character; };
  if (!std::equal(before->text.end() - count, before->text.end(), start, same)) return 0;
  const std::vector<Layer> kept = pictures_outside(*after, later);
  const auto is_kept = [&](const Layer& picture) {
    // One of the same size in the same place, as a compass or a score would be, is as good.
    return std::ranges::find(kept, picture.area, &Layer::area) != kept.end();
  };
  return std::ranges::all_of(pictures_outside(*before, earlier), is_kept) ? before->unread : 0;
}

}  // namespace

void ScreenPages::expect_text() {
  skip_to_end();
  paging_ = true;
}

void ScreenPages::skip_to_end() {
  waiting_.clear();
  paging_ = false;
  joined_to_latest_ = 0;
  rows_read_ = 0;
  fitted_.page_rows = 0;
  shown_ = {};
}

void ScreenPages::add(Screen page) {
  if (const std::size_t taken = waiting_.empty() ? 0 : unread_taken_over(waiting_.back(), page)) {
    box_being_read(page)->unread += taken;
    waiting_.pop_back();
  }
  if (waiting_.size() < most_pages_held) waiting_.push_back(std::move(page));
}

const FittedScreen& ScreenPages::show(Screen latest, const Stage& stage) {
  if (stage != fitted_.stage && !shown_.grid.empty()) {
    // Rows of one width say nothing of another, so a page that was being read starts again.
    rows_read_ = 0;
    if (!is_held()) paging_ = false;
  }
  if (!waiting_.empty() && joined_to_latest_ == 0) {
    joined_to_latest_ = unread_taken_over(waiting_.back(), latest);
    if (joined_to_latest_ != 0) waiting_.pop_back();
  }
  if (TextBox* box = box_being_read(latest)) box->unread += joined_to_latest_;
  Screen screen = waiting_.empty() ? std::move(latest) : waiting_.front();
  const TextBox* paged = paging_ || !waiting_.empty() ? box_being_read(screen) : nullptr;
  for (TextBox& box : screen.boxes) {
    if (&box != paged) box.unread = 0;
  }
  if (screen != shown_ || stage != fitted_.stage || rows_read_ != rows_read_when_shown_) {
    fitted_ = fit_screen(screen, stage, rows_read_);
    shown_ = std::move(screen);
    rows_read_when_shown_ = rows_read_;
  }
  return fitted_;
}

void ScreenPages::read_on() {
  if (fitted_.page_rows > 0) {
    rows_read_ += fitted_.page_rows;
  } else if (!waiting_.empty()) {
    waiting_.pop_front();
    rows_read_ = 0;
  }
}

}  // namespace twinlamp::frontends
