// The text files that drive a game: scripts and transcripts.
#include <stdexcept>

#include "fuzz/targets.hpp"
#include "twinlamp/session/transcripts/script.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp::testing {
namespace {

Samples scripts() {
  return {"look\n# a comment\n#random 5\n\ntake lamp[130]\n[0]\n[254][10][6]\n",
          "\xEF\xBB\xBF> look  \r\n\r\n>café\r\n"};
}

void feed_script(const std::string& bytes) {
  const Script script = parse_script(bytes);
  if (parse_script(script_text(script)).size() != script.size()) {
    throw std::logic_error("a script does not read back as it was written");
  }
}

Samples transcripts() {
  return {"** game: tutorial\n** seed: 1\nQuay\nGulls wheel.\n\n>look\nQuay\nGulls\nwheel.\n\n>",
          "Quay\r\n\r\n> quit\r\nSure? >y\r\n>quoted\r\n"};
}

void feed_transcript(const std::string& bytes) {
  const Transcript transcript = parse_transcript(bytes, "transcript");
  const Script script{{"look"}, {"quit"}};
  const std::vector<Wait> waits{LineWait{}, LineWait{}, KeyWait{}, FileWait{}};
  for (const Script* given : {static_cast<const Script*>(nullptr), &script}) {
    TranscriptReader reader(transcript, given);
    for (std::size_t turn = 0; turn < 50; ++turn) {
      const TranscriptTurn read =
          reader.next("Quay\nGulls wheel.\n\n>", waits[turn % waits.size()]);
      starts_in_mid_game(read.text, "Quay");
      if (!read.next) break;
    }
    if (transcript.seed) break;
  }
}

}  // namespace

std::vector<FuzzTarget> script_targets() {
  return {{"script", scripts, feed_script}, {"transcript", transcripts, feed_transcript}};
}

}  // namespace twinlamp::testing
