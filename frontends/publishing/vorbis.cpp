#include "twinlamp/frontends/publishing/vorbis.hpp"

#include <algorithm>
#include <cstdio>
#include <functional>
#include <memory>
#include <vector>

#include <fmt/core.h>
#include <libmodplug/modplug.h>
#include <sndfile.h>

#include "twinlamp/session/files/shared_library.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

constexpr int longest_seconds = 600;
constexpr int frames_at_once = 4096;

SharedLibrary library_to_convert(const char* file, std::string_view package) {
  const SharedLibrary library(file);
  if (library.is_installed()) return library;
  throw BadInput(fmt::format("converting its sounds needs {}, from the package {}", file, package));
}

/// A file that is in memory, opened with libsndfile.
class SoundInMemory {
 public:
  SoundInMemory(std::string& bytes, int mode, SF_INFO& format) : bytes_(bytes) {
    SF_VIRTUAL_IO access{length, seek, read, write, tell};
    file_ = TWINLAMP_FUNCTION(library_, sf_open_virtual)(&access, mode, &format, this);
  }
  ~SoundInMemory() {
    if (file_ != nullptr) TWINLAMP_FUNCTION(library_, sf_close)(file_);
  }
  SoundInMemory(const SoundInMemory&) = delete;
  SoundInMemory& operator=(const SoundInMemory&) = delete;

  bool is_open() const { return file_ != nullptr; }
  sf_count_t read_frames(short* samples, sf_count_t frames) {
    return TWINLAMP_FUNCTION(library_, sf_readf_short)(file_, samples, frames);
  }
  void write_frames(const short* samples, sf_count_t frames) {
    TWINLAMP_FUNCTION(library_, sf_writef_short)(file_, samples, frames);
  }

 private:
  static SoundInMemory& from(void* self) { return *static_cast<SoundInMemory*>(self); }
  static sf_count_t length(void* self) { return std::ssize(from(self).bytes_); }
  static sf_count_t tell(void* self) { return from(self).at_; }
  static sf_count_t seek(sf_count_t offset, int whence, void* self) {
    const sf_count_t origin = whence == SEEK_SET   ? 0
                              : whence == SEEK_CUR ? tell(self)
                                                   : length(self);
    return from(self).at_ = std::clamp<sf_count_t>(origin + offset, 0, length(self));
  }
  static sf_count_t read(void* to, sf_count_t count, void* self) {
    const auto copied = from(self).bytes_.copy(static_cast<char*>(to), count, tell(self));
    from(self).at_ += static_cast<sf_count_t>(copied);
    return static_cast<sf_count_t>(copied);
  }
  static sf_count_t write(const void* bytes, sf_count_t count, void* self) {
    from(self).bytes_.replace(tell(self), count, static_cast<const char*>(bytes), count);
    from(self).at_ += count;
    return count;
  }

  SharedLibrary library_ = library_to_convert("libsndfile.so.1", "libsndfile1");
  std::string& bytes_;
  sf_count_t at_ = 0;
  SNDFILE* file_ = nullptr;
};

/// `next` gives up to `frames_at_once` frames, and says how many.
std::optional<std::string> encode_vorbis(int rate, int channels,
                                         const std::function<sf_count_t(short*)>& next) {
  std::string bytes;
  sf_count_t written = 0;
  {
    SF_INFO format{
        .samplerate = rate, .channels = channels, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SoundInMemory vorbis(bytes, SFM_WRITE, format);
    std::vector<short> samples(static_cast<std::size_t>(frames_at_once) * channels);
    while (vorbis.is_open() && written < sf_count_t{longest_seconds} * rate) {
      const sf_count_t frames = next(samples.data());
      if (frames <= 0) break;
      vorbis.write_frames(samples.data(), frames);
      written += frames;
    }
  }
  return written > 0 && !bytes.empty() ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> convert_aiff(std::string bytes) {
  // Vorbis has no encoder outside these.
  constexpr int highest_rate = 192'000;
  constexpr int most_channels = 8;
  SF_INFO format{};
  SoundInMemory aiff(bytes, SFM_READ, format);
  if (!aiff.is_open() || format.samplerate > highest_rate || format.channels > most_channels)
    return {};
  return encode_vorbis(format.samplerate, format.channels,
                       [&](short* samples) { return aiff.read_frames(samples, frames_at_once); });
}

std::optional<std::string> convert_module(std::string_view bytes) {
  const SharedLibrary library = library_to_convert("libmodplug.so.1", "libmodplug1");
  ModPlug_Settings settings{};
  TWINLAMP_FUNCTION(library, ModPlug_GetSettings)(&settings);
  settings.mChannels = 2;
  settings.mBits = 16;
  settings.mFrequency = 44'100;
  settings.mResamplingMode = MODPLUG_RESAMPLE_FIR;
  settings.mLoopCount = 0;
  TWINLAMP_FUNCTION(library, ModPlug_SetSettings)(&settings);
  const std::unique_ptr<ModPlugFile, void (*)(ModPlugFile*)> tune(
      TWINLAMP_FUNCTION(library, ModPlug_Load)(bytes.data(), static_cast<int>(bytes.size())),
      TWINLAMP_FUNCTION(library, ModPlug_Unload));
  if (!tune) return {};
  constexpr int frame_size = 2 * sizeof(short);
  const auto read = TWINLAMP_FUNCTION(library, ModPlug_Read);
  return encode_vorbis(settings.mFrequency, settings.mChannels, [&](short* samples) {
    return read(tune.get(), samples, frames_at_once * frame_size) / frame_size;
  });
}

}  // namespace

std::optional<std::string> as_ogg_vorbis(const SoundFile& sound) {
  switch (sound.format) {
    case SoundFile::Format::aiff: return convert_aiff(std::string(sound.bytes));
    case SoundFile::Format::tracker_module: return convert_module(sound.bytes);
    case SoundFile::Format::ogg_vorbis: break;
  }
  return std::string(sound.bytes);
}

}  // namespace twinlamp::frontends
