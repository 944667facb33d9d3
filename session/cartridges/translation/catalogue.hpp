// gettext's PO files, which translators and their tools already know.
#pragma once

#include <compare>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace twinlamp::translation {

struct MessageId {
  std::string context;  ///< Empty for prose.
  std::string text;
  auto operator<=>(const MessageId&) const = default;
};

struct Catalogue {
  std::map<MessageId, std::string> translated;
  /// Those that `msgmerge` guessed at after a rewording, and nobody has confirmed.
  std::map<MessageId, std::string> fuzzy;
};

/// Throws `BadInput`, with the file and line.
Catalogue read_catalogue(const std::filesystem::path& path);

struct Source {
  std::string file;
  int line = 0;
};

struct Message {
  MessageId id;
  std::string note;  ///< For the translator.
  std::vector<Source> sources;
};

/// The text of a PO file that holds these messages and no translations.
std::string catalogue_template(const std::string& project, const std::vector<Message>& messages);

}  // namespace twinlamp::translation
