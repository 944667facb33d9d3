// How players usually word things. Of several commands with one outcome, the first here is given.
#pragma once

#include <array>
#include <string_view>

namespace twinlamp::commands {

/// `*` is a thing. A game with a parser of its own is given each of these whose words it knows.
// clang-format off
inline constexpr auto usual_patterns = std::to_array<std::string_view>({
    "take *", "drop *", "open *", "close *", "enter *", "turn on *", "turn off *", "wear *",
    "stand", "take off *", "eat *", "drink *", "push *", "pull *", "move *", "examine *", "read *",
    "climb *", "search *", "turn *", "look under *", "look behind *", "look in *", "talk to *",
    "switch on *", "switch off *", "light *", "extinguish *", "press *", "board *", "get in *",
    "get on *", "get out of *", "get out *", "get off *", "exit *", "disembark *", "sit on *",
    "stand on *", "lie on *", "climb up *", "climb down *", "climb on *", "go through *",
    "remove *", "pick up *", "put on *", "unlock *", "lock *", "attack *", "break *", "burn *",
    "cut *", "dig *", "empty *", "fill *", "pour *", "raise *", "lower *", "ring *", "rub *",
    "touch *", "shake *", "wave *", "tie *", "untie *", "throw *", "wind *", "play *", "kick *",
    "kiss *", "knock on *", "wake *", "follow *", "listen to *", "smell *", "taste *", "clean *",
    "inflate *", "deflate *", "launch *", "cross *", "jump over *", "use *",
    "enter", "exit", "jump", "sleep", "listen", "pray", "swim", "sing", "shout",
    "put * in *", "put * on *", "unlock * with *", "lock * with *", "give * to *", "show * to *",
    "attack * with *", "open * with *", "take * from *", "tie * to *", "light * with *",
    "burn * with *", "cut * with *", "break * with *", "dig * with *", "fill * with *",
    "pour * on *", "pour * in *", "throw * at *", "put * under *", "put * behind *",
    "turn * with *", "turn * to *", "set * to *", "ask * about *", "ask * for *", "tell * about *",
    "push * *", "push * to *", "inflate * with *", "lubricate * with *", "touch * with *",
    "turn on * with *", "write * on *"});

/// These act on the interpreter, or stand for other commands.
inline constexpr auto verbs_outside_the_game = std::to_array<std::string_view>({
    "again", "g", "oops", "o", "verbose", "brief", "super", "superbrief", "unscript", "noscript",
    "version", "verify", "notify", "score", "help", "hint", "hints", "define", "color", "colour",
    "refresh", "mode", "diagnose", "debug", "terse"});

/// What stories call the player's own object, which a command calls "me". Nothing with one of these
/// names is ever named in a command, so "adventurer" is left out: it may be another character.
inline constexpr auto names_for_the_player = std::to_array<std::string_view>({
    "me", "myself", "you", "yourself", "self", "cretin", "player", "protagonist"});

inline constexpr auto number_words = std::to_array<std::string_view>({
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "both", "other",
    "another", "each", "every", "everything"});

/// These name nothing, and change with the thing that a reply speaks of.
inline constexpr auto small_words = std::to_array<std::string_view>({
    "a", "an", "the", "some", "your", "of", "and", "is", "are", "isn", "aren", "it", "its", "they",
    "them", "i", "he", "him", "his", "she", "her", "that", "those", "this", "these",
    "one", "all", "but", "s", "re", "do", "does", "don", "doesn"});
// clang-format on

}  // namespace twinlamp::commands
