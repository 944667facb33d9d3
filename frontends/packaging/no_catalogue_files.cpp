// The web player's stand-in for the reader of PO files, which would need all of gettext. Its worlds
// are packs, whose translations have been read already.
#include "twinlamp/session/cartridges/translation/catalogue.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::translation {

Catalogue read_catalogue(const std::filesystem::path& path) {
  throw BadInput(path.string() + ": the web player reads translations only from a pack");
}

}  // namespace twinlamp::translation
