#include "twinlamp/session/cartridges/world/world_session.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/definition/mistakes.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using native::Awaiting;
using native::Notice;
using native::Value;

class WorldState : public RuntimeState {
 public:
  WorldState(std::shared_ptr<const native::World> of, native::Position held)
      : world(std::move(of)), position(std::move(held)) {}

  std::string encode() const override { return native::encode(*world, position); }

  const std::shared_ptr<const native::World> world;
  const native::Position position;
};

native::Provenance provenance_of_saves(const SessionOptions& options) {
  return options.own_saves ? native::Provenance::this_world : native::Provenance::unknown;
}

native::Position decode_position(const native::World& world, std::string_view bytes,
                                 const SessionOptions& options) {
  try {
    return native::decode(world, bytes, provenance_of_saves(options));
  } catch (const native::BadWorld& refusal) {
    throw BadInput(refusal.what());
  }
}

void copy_page(const native::Page& page, StyledText& out) {
  const std::string_view text = page.text();
  const auto append_as_text = [&](std::string_view part) {
    is_plain(part) ? out.text += part : out.text += printable_lines(part);
  };
  std::size_t start = 0;
  for (const auto& [offset, bold, italic] : page.type_changes()) {
    append_as_text(text.substr(start, offset - start));
    out.styles.push_back({out.text.size(), {.bold = bold, .italic = italic}});
    start = offset;
  }
  append_as_text(text.substr(start));
}

}  // namespace

WorldSession::WorldSession(std::shared_ptr<const native::World> world,
                           const SessionOptions& options)
    : Session(options), world_(std::move(world)), game_(world_, *this) {
  if (!world_->sounds.empty()) music_procedure_ = world_->stock_procedure("music_here");
  attach_observer();
}

void WorldSession::advance(const Input& input, Reply& reply) {
  if (steps_owed_ > 0) {
    reply.wait = pay_for_steps();
    return;
  }
  const int music_before = music();
  const std::uint64_t steps_before = game_.steps();
  reply_in_hand_ = &reply;
  committed_draws_ = 0;
  const bool was_transcribing = game_.is_transcribing();
  if (const auto* line = std::get_if<Line>(&input)) {
    if (was_transcribing) reply.transcript = printable(line->text) + '\n';
    const std::string_view text = line->text;
    // Twice the most bytes that a line can have is refused as surely as any more would be.
    game_.play(is_plain(text) ? text : printable(text.substr(0, 8 * native::longest_line)));
  } else if (const auto* file = std::get_if<FileAnswer>(&input)) {
    answer(*file);
  } else if (game_.awaiting() == Awaiting::start) {
    game_.start();
  } else {
    reply_in_hand_ = nullptr;  // A world awaits no timeout or sound, so it goes on waiting.
    return;
  }
  copy_page(game_.page(), reply.main);
  if (was_transcribing || game_.is_transcribing()) reply.transcript += reply.main.text;
  shown_.reset();
  report_notices();
  if (watcher_) tell_watcher(reply);
  reply_in_hand_ = nullptr;
  steps_owed_ = game_.steps() - steps_before;
  if (exists(music_procedure_)) report_music(music_before, reply);
  reply.wait = pay_for_steps();
}

// A turn cannot stop halfway, so one that overspends its budget pauses afterwards, as many times as
// a story's would have.
Wait WorldSession::pay_for_steps() {
  steps_owed_ -= std::min(steps_owed_, options().step_budget);
  return steps_owed_ > 0 ? Paused{} : current_wait();
}

void WorldSession::answer(const FileAnswer& answer) {
  if (game_.awaiting() != Awaiting::restore) return game_.finish_filing(answer.succeeded);
  std::optional<native::Position> saved;
  try {
    if (answer.succeeded)
      saved = native::decode(*world_, answer.contents, provenance_of_saves(options()));
  } catch (const native::BadWorld& refusal) {
    reply_in_hand_->events.emplace_back(FileRefused{refusal.what()});
  }
  game_.finish_restoring(saved);
}

void WorldSession::report_notices() {
  std::vector<Event>& events = reply_in_hand_->events;
  for (const Notice& notice : game_.notices()) {
    const std::string& detail = notice.detail;
    switch (notice.kind) {
      case Notice::Kind::picture: report_picture(notice); break;
      case Notice::Kind::sound:
        events.emplace_back(Sound{.number = number_among(world_->sounds, detail),
                                  .volume = Sound::loudest,
                                  .repeats = 1});
        break;
      case Notice::Kind::miss: events.emplace_back(Missed{detail}); break;
      case Notice::Kind::death: events.emplace_back(Death{}); break;
      case Notice::Kind::victory: events.emplace_back(Ending{detail, true}); break;
      case Notice::Kind::defeat: events.emplace_back(Ending{detail, false}); break;
      case Notice::Kind::achievement: events.emplace_back(Achieved{detail}); break;
      case Notice::Kind::failure:
        fault_ = printable(detail);
        events.emplace_back(RuleFailed{fault_});
    }
  }
}

void WorldSession::tell_watcher(const Reply& reply) {
  if (reply.find<RuleFailed>()) routines_run_.clear();
  for (const auto& [routine, room] : std::exchange(routines_run_, {})) {
    watcher_->ran(routine);
    watcher_->arrived(room);
  }
  for (const Event& event : reply.events) {
    if (const auto* ending = std::get_if<Ending>(&event)) watcher_->ended(ending->id);
    if (const auto* failure = std::get_if<RuleFailed>(&event)) watcher_->failed(failure->message);
  }
}

Wait WorldSession::current_wait() const {
  switch (game_.awaiting()) {
    case Awaiting::start: return Paused{};
    case Awaiting::line: return LineWait{.max_length = native::longest_line};
    case Awaiting::save: {
      std::string contents = native::encode(*world_, game_.position());
      return FileWait{.purpose = FilePurpose::save, .contents = std::move(contents)};
    }
    case Awaiting::restore: return FileWait{.purpose = FilePurpose::restore};
    case Awaiting::transcript: return FileWait{.purpose = FilePurpose::transcript};
    case Awaiting::nothing: return Ended{};
    default: return Faulted{fault_};
  }
}

std::shared_ptr<const RuntimeState> WorldSession::capture_state() const {
  return std::make_shared<WorldState>(world_, game_.position());
}

Wait WorldSession::restore_state(const RuntimeState& state) {
  const auto* held = dynamic_cast<const WorldState*>(&state);
  if (!held) throw BadInput("it is not a snapshot of a native world");
  steps_owed_ = 0;
  shown_.reset();
  music_.reset();
  // Another load of the world may number things differently, so its snapshots go by their names.
  if (held->world == world_) {
    game_.return_to(held->position);
  } else {
    game_.return_to(decode_position(*world_, held->encode(), options()));
  }
  return current_wait();
}

std::shared_ptr<const RuntimeState> WorldSession::decode_state(std::string_view bytes) const {
  return std::make_shared<WorldState>(world_, decode_position(*world_, bytes, options()));
}

int WorldSession::draw(int range) { return reply_in_hand_ ? Session::draw(range) : 1; }

void WorldSession::commit() {
  committed_dice_ = dice();
  if (reply_in_hand_) committed_draws_ = reply_in_hand_->draws.size();
}

void WorldSession::roll_back() {
  dice() = committed_dice_;
  if (reply_in_hand_) reply_in_hand_->draws.resize(committed_draws_);
}

void WorldSession::fix(std::uint32_t number) { dice().make_predictable(number); }

void WorldSession::reset() { dice().reset(); }

bool WorldSession::explain(bool explaining) {
  explaining_ = explaining;
  attach_observer();
  return true;
}

void WorldSession::watch(native::Observer& watcher) {
  watcher_ = &watcher;
  attach_observer();
}

void WorldSession::attach_observer() {
  game_.observe(options().trace || explaining_ || watcher_ ? this : nullptr);
}

void WorldSession::performing(native::ActionId action, Value actor, Value noun, Value second) {
  if (!explaining_) return;
  std::string line = fmt::format("{}: {}", (*world_)[actor.entity()].id, (*world_)[action].name);
  for (const Value slot : {noun, second}) {
    if (slot.is(native::Sort::entity)) line += " " + (*world_)[slot.entity()].id;
  }
  reply_in_hand_->explanation.push_back(std::move(line));
}

void WorldSession::considered(native::RuleId rule, native::Verdict verdict) {
  if (!explaining_) return;
  constexpr std::array verdicts{"fired", "did not fire: its conditions do not hold",
                                "did not fire: it has had its once"};
  const native::Routine& body = (*world_)[(*world_)[rule].body];
  // The library has rules for every action, which would bury the author's.
  if (body.stock && verdict != native::Verdict::fired) return;
  reply_in_hand_->explanation.push_back(printable(fmt::format(
      "  {} ({}) {}", body.name, to_string(body.place), verdicts[native::index_of(verdict)])));
}

void WorldSession::ran(native::RoutineId routine) {
  if (watcher_) routines_run_.emplace_back(routine, game_.state().root(game_.state().player()));
}

void WorldSession::printed(const native::Passage& passage) {
  if (options().trace && !passage.stock) reply_in_hand_->passages.push_back(PassageId{passage.id});
}

}  // namespace twinlamp
