// One cartridge being played by a person: a game with its saves, meta commands and suggestions.
// The terminal and plain mode both use it. A frontend repeats these steps:
//
//   while `busy`, `work`; `attend_to_sounds`; act on the cues; show the scrollback; `autosave`;
//   get the next input.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "twinlamp/session/player/play/autosave_lineage.hpp"
#include "twinlamp/session/player/play/endings.hpp"
#include "twinlamp/session/player/play/logs.hpp"
#include "twinlamp/session/player/play/offered_words.hpp"
#include "twinlamp/session/player/play/playthrough.hpp"
#include "twinlamp/session/player/play/recorder.hpp"
#include "twinlamp/session/player/play/rephraser.hpp"
#include "twinlamp/session/player/play/soundtrack.hpp"
#include "twinlamp/session/player/saves/storage.hpp"

namespace twinlamp {

struct PlayOptions {
  std::optional<std::uint32_t> seed;
  ScreenSize screen;
  bool graphics = false;
  /// An author's trial: it starts afresh, can be reloaded, and leaves the autosave and honours be.
  bool trial = false;
  bool suggests = true;                ///< A known word is offered for one that is misspelt.
  std::string how_to_accept;           ///< Said after a suggestion.
  std::shared_ptr<Phrasing> phrasing;  ///< Null unless the player has named an endpoint.
  BuildFinder find_build;              ///< Empty if the story's other builds are not kept.
  std::optional<std::uint8_t> interpreter_number;  ///< These three are as in `SessionOptions`.
  Colour text_colour;
  Colour page_colour;
  std::shared_ptr<Speaker> speaker;  ///< Null if sounds can have only captions.
  bool muted = false;
  /// Gives the names of the saves that are on the server. Empty unless the player is logged in.
  std::function<std::set<std::string>()> saves_on_server;
};

/// Something that Twinlamp, and not the cartridge, needs to know before play goes on.
struct Question {
  enum class Kind { save_name, restore_name, file_name, yes_or_no };
  Kind kind = Kind::yes_or_no;
  std::string prompt;
  std::string suggestion;  ///< What an empty answer stands for.
  std::function<void(const std::string&)> then;
};

/// Words that have gone into the scrollback too, for a frontend that is not showing that.
struct Notice {
  std::string text;
};

struct Page {
  std::string title;
  std::vector<std::string> lines;
  bool drawing = false;  ///< Its lines are never wrapped.
};

struct ShowHelp {};
struct ChangeTheme {
  std::string name;  ///< Empty for the next one.
};
struct ToggleMute {};
struct FindText {
  std::string wanted;
};
struct ChangeOptions {
  std::string name;  ///< Empty to show them all.
  std::string value;
};
struct Eject {};
/// The player has asked to leave Twinlamp, with `/quit` or with the cartridge's own QUIT.
struct Quit {};

/// What a frontend is asked to do.
using Cue = std::variant<Notice, Page, PageFilled, Bleep, ShowHelp, ChangeTheme, ToggleMute,
                         FindText, ChangeOptions, Eject, Quit>;

class Play {
 public:
  /// Resumes the autosave in `storage`, or starts afresh.
  Play(std::shared_ptr<const Cartridge> cartridge, std::shared_ptr<Storage> storage,
       PlayOptions options);
  ~Play();
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  Playthrough& game() { return game_; }
  const Playthrough& game() const { return game_; }
  Storage& storage() const { return *storage_; }
  const Honours& honours() const { return honours_; }
  Logs& logs() { return logs_; }
  Recorder& recorder() { return recorder_; }
  Soundtrack& soundtrack() { return soundtrack_; }
  bool resumed() const { return resumed_; }
  /// The lines typed in this cartridge, oldest first.
  const std::vector<std::string>& typed() const { return typed_; }

  /// The cartridge has ended, faulted or been stopped, and only meta commands are left.
  bool over() const;
  /// A reply is on its way. Each `work` takes a few milliseconds at most.
  bool busy() const;
  /// It is a model that is being waited for, and not the cartridge.
  bool rephrasing() const { return rephraser_.is_holding(); }
  void work();
  /// Gives up on the reply that is on its way.
  void interrupt();

  /// How long the cartridge waits before it is to be sent `Timeout`, or 0 for ever.
  int timeout_ms() const;

  /// A command for the cartridge, a meta command, or the answer to the question.
  void enter(Line line);
  /// Answers the cartridge's wait with anything but a line.
  void send(const Input& input);

  /// Starts the sounds that are due, and gives captions as notices. Call it after each reply, and
  /// when the speaker falls silent. It gives true if it has told the game that a sound is over, and
  /// so there is another reply. `typed` is the line so far.
  bool attend_to_sounds(const std::string& typed);

  const Question* question() const { return question_ ? &*question_ : nullptr; }
  /// Empty to cancel.
  void answer(const std::optional<std::string>& text);

  /// The last command with its unknown word corrected, if a correction was offered.
  const std::optional<std::string>& suggestion() const { return suggestion_; }
  /// Whole words for the start of one, the likeliest first.
  std::vector<std::string> completions(std::string_view prefix);

  /// What can be clicked now. Pass the command of a click to `enter`.
  Clickables clickables() const;
  /// The menu for one of those things. It offers no topic of talk that the player has not read of.
  std::vector<Choice> verbs_for(int thing) const;
  /// The paragraphs before this one are about other rooms, and should have no links.
  std::size_t first_linked_paragraph() const;

  bool has_cues() const { return !cues_.empty(); }
  std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }

  /// How many inputs the last autosave lacks.
  int unsaved_inputs() const { return unsaved_inputs_; }
  /// Does nothing if there is nothing new. A failure is a notice, given once until one succeeds.
  void autosave();
  /// An autosave with a hundred levels of undo, which the destructor also makes. Gives the cause if
  /// it fails.
  std::optional<std::string> save_for_leaving();

  // For syncing.
  std::optional<std::set<std::string>> saves_on_server() const {
    return options_.saves_on_server ? std::optional(options_.saves_on_server()) : std::nullopt;
  }
  /// Whether the game has been played since it was resumed, or since `fix_revision`.
  bool has_changed() const { return lineage_.has_changed(game_.next_moment()); }
  /// Autosaves, and has later autosaves name this one as replaced. False if it cannot be saved.
  bool fix_revision();
  /// If this game is played on, it takes the place of that one on every machine.
  void prefer_to(const Lineage& rival) { lineage_.prefer_to(rival); }
  /// The same, whether or not it is played on.
  void confirm_preference();
  /// After `fix_revision`, if the stored ones may have changed.
  void read_honours();

  /// For a trial: replays the game on a changed cartridge, or reports why it cannot and
  /// gives false.
  bool reload(const std::function<std::shared_ptr<const Cartridge>()>& load);

  // For the meta commands.
  void notify(std::string text);
  /// Also names the room, for after an undo or a restore.
  void notify_with_room(const std::string& text);
  void ask(Question question) { question_ = std::move(question); }
  template <class Kind>
  void cue(Kind cue) {
    cues_.emplace_back(std::move(cue));
  }
  /// Sends to the game, and deals with all that its reply brings.
  void advance(const Input& input, const std::optional<Echo>& echo = {});
  /// The same, for the file that the player has called `name`.
  void answer_file(const FileAnswer& file, const std::string& name);
  /// Like `advance`, but if the game then asks for a file, that is left to the caller.
  void deliver(const Input& input, const std::optional<Echo>& echo = {},
               const std::string& file_name = {});
  /// Gives the input that was undone, or nothing if there is none.
  std::optional<std::string> undo();
  void restart();
  void restore(const SavedGame& saved);

 private:
  template <class Action>
  void attempt(Action action);
  void settle();
  void resume();
  void write_autosave(std::size_t undo_levels);
  void note_ending();
  void take_back_quit();
  void remember(const std::string& line);
  void obey(const Line& line);
  void release(const HeldLine& held);
  void heed(const Event& event);
  void suggest(const std::string& unknown_word);

  PlayOptions options_;
  std::shared_ptr<Storage> storage_;
  Playthrough game_;
  Rephraser rephraser_;
  Logs logs_{*storage_};
  Recorder recorder_{game_, logs_};
  Soundtrack soundtrack_{game_, options_.speaker, options_.muted};
  OfferedWords words_;
  AutosaveLineage lineage_;
  SaveSummary autosaved_;
  Honours honours_;
  Honours stored_honours_;
  std::vector<std::string> typed_;
  std::vector<Cue> cues_;
  std::optional<Question> question_;
  std::optional<std::string> suggestion_;
  std::string last_command_;
  std::string unknown_word_;
  std::optional<std::string> save_failure_;
  /// Set from the cartridge's QUIT until the next save, so that the frontend can show its goodbye.
  std::optional<WayBack> quitting_;
  int unsaved_inputs_ = 0;
  bool reported_ending_ = false;  ///< The last reply had an `Ending`, so it was no QUIT.
  bool resumed_ = false;
  bool stopped_ = false;  ///< Interrupted with no moment to go back to.
  bool offered_ending_ = false;
  bool saved_for_leaving_ = false;
};

}  // namespace twinlamp
