#include "twinlamp/session/cartridges/translation/catalogue.hpp"

#include <memory>
#include <mutex>

#include <fmt/core.h>
#include <gettext-po.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef TWINLAMP_ADDRESS_SANITIZER
#include <sanitizer/lsan_interface.h>
#endif

#include "twinlamp/session/files/text_lines.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::translation {
namespace {

using File = std::unique_ptr<po_file, decltype(&po_file_free)>;
using Iterator = std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)>;

/// Held for as long as the library is used.
class LibraryUse {
  /// The library keeps its parser's state in globals.
  static std::mutex& mutex() {
    static std::mutex in_use;
    return in_use;
  }

  std::lock_guard<std::mutex> lock_{mutex()};
#ifdef TWINLAMP_ADDRESS_SANITIZER
  /// It never frees a message's file names, nor its parser after an error, and no call of it would.
  __lsan::ScopedDisabler its_own_leaks_;
#endif
};

/// The library reads and writes only by name, so text passes to and from it through one of these.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view text = "") : descriptor_(memfd_create("po", MFD_CLOEXEC)) {
    if (write(descriptor_, text.data(), text.size()) != std::ssize(text)) throw std::bad_alloc();
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  std::string path() const { return fmt::format("/proc/self/fd/{}", descriptor_); }

 private:
  int descriptor_;
};

// The library ends the program if a handler returns from a fatal error, so the first one is thrown.
void on_error(int severity, po_message_t /*message*/, const char* /*file*/, std::size_t line,
              std::size_t /*column*/, int /*multiline*/, const char* cause) {
  if (severity == PO_SEVERITY_WARNING) return;
  throw BadInput(
      fmt::format("{}: {}", line == SIZE_MAX ? "" : fmt::format(":{}", line), printable(cause)));
}

void on_paired_error(int severity, po_message_t message, const char* file, std::size_t line,
                     std::size_t column, int multiline, const char* cause, po_message_t /*other*/,
                     const char* /*file*/, std::size_t /*line*/, std::size_t /*column*/,
                     int /*multiline*/, const char* /*cause*/) {
  on_error(severity, message, file, line, column, multiline, cause);
}

constexpr po_xerror_handler handlers{on_error, on_paired_error};

/// The library takes neither a byte-order mark nor every kind of line ending.
std::string clean_text(const std::filesystem::path& path) {
  std::string text;
  TextLines lines(path.string(), read_file(path));
  while (const auto line = lines.next()) (text += *line) += '\n';
  return text;
}

/// gettext leaves most control characters as they are, and a terminal would obey them. It reads
/// their octal escapes back as the same bytes.
std::string with_controls_escaped(std::string_view file) {
  std::string text;
  for (std::size_t at = 0; at < file.size();) {
    const std::size_t start = at;
    const char32_t character = next_character(file, at);
    const bool is_safe = character == '\n' || !is_control(character);
    for (const char byte : file.substr(start, at - start)) {
      is_safe ? text += byte : text += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    }
  }
  return text;
}

void insert(const Iterator& end, const Message& message, const std::string& translation) {
  po_message_t entry = po_message_create();
  if (!message.id.context.empty()) po_message_set_msgctxt(entry, message.id.context.c_str());
  po_message_set_msgid(entry, message.id.text.c_str());
  po_message_set_msgstr(entry, translation.c_str());
  po_message_set_extracted_comments(entry, message.note.c_str());
  for (const Source& source : message.sources) {
    po_message_add_filepos(entry, source.file.c_str(), source.line);
  }
  po_message_insert(end.get(), entry);
}

}  // namespace

Catalogue read_catalogue(const std::filesystem::path& path) {
  const MemoryFile text(clean_text(path));
  const LibraryUse use;
  File file(nullptr, po_file_free);
  try {
    file.reset(po_file_read(text.path().c_str(), &handlers));
  } catch (const BadInput& mistake) {
    throw BadInput(path.string() + mistake.what());
  }
  if (!file) throw BadInput(path.string() + ": it cannot be read");

  Catalogue catalogue;
  const Iterator messages(po_message_iterator(file.get(), nullptr), po_message_iterator_free);
  while (po_message_t message = po_next_message(messages.get())) {
    const char* context = po_message_msgctxt(message);
    const std::string translation = po_message_msgstr(message);
    if (translation.empty() || po_message_is_obsolete(message)) continue;
    (po_message_is_fuzzy(message) ? catalogue.fuzzy : catalogue.translated)
        .emplace(MessageId{context ? context : "", po_message_msgid(message)}, translation);
  }
  return catalogue;
}

std::string catalogue_template(const std::string& project, const std::vector<Message>& messages) {
  const MemoryFile text;
  const LibraryUse use;
  const File file(po_file_create(), po_file_free);
  const Iterator end(po_message_iterator(file.get(), nullptr), po_message_iterator_free);
  insert(end, {},
         fmt::format("Project-Id-Version: {}\nLanguage: \nMIME-Version: 1.0\n"
                     "Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n",
                     project));
  for (const Message& message : messages) insert(end, message, "");
  po_file_write(file.get(), text.path().c_str(), &handlers);
  return with_controls_escaped(read_file(text.path(), SIZE_MAX));
}

}  // namespace twinlamp::translation
