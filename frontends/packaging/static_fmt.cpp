// Debian has no static fmt, so its compiled part is made here from its headers. Whatever this
// lacks still comes from the shared library.
#include <string_view>

#include <fmt/format-inl.h>

#if FMT_VERSION < 100000
namespace fmt::detail {
template void vformat_to(buffer<char>&, string_view, format_args, locale_ref);
template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);
template void buffer<char>::append(const char*, const char*);
template locale_ref::locale_ref(const std::locale&);
template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
}  // namespace fmt::detail
#endif
