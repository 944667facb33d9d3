# Commands about the game, and not in it.
flags: [transcribing]

procedures:
  transcript_chosen(ok): [{set: transcribing = ok}, {tell: transcript_starts}, show_version]

  show_version:
    - say: "{banner}{rights_reserved}"
    - tell: release_line

actions:
  version: {execute: show_version}
  score: {execute: show_score}
  save: {execute: save}
  restore: {execute: restore}
  quit: {execute: [show_score, {ask: quit_question}]}
  restart: {execute: [show_score, {ask: restart_question}]}
  script: {execute: {if: transcribing, transcript_chosen: true, else: ask_transcript}}
  unscript: {execute: [{tell: transcript_ends}, show_version, {set: not transcribing}]}
  verify: {execute: [{tell: verifying}, {tell: verified}]}
  seed_dice:
    execute:
      if: noun == figure
      fix_dice: typed_number
      else: {tell: bad_seed}

  # The frontends record and replay commands for every cartridge, so these have nothing to do.
  record: {}
  unrecord: {}
  replay: {}
