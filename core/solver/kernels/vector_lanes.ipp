// The few operations on vectors of bytes that the kernels are written in.
// It is included once for each target, so it has no guard.

namespace bulls::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<std::uint8_t> bytes;
constexpr hn::ScalableTag<std::uint16_t> pairs;
constexpr hn::ScalableTag<std::uint32_t> quads;
constexpr hn::ScalableTag<std::uint64_t> longs;
using Bytes = hn::Vec<decltype(bytes)>;
using Pairs = hn::Vec<decltype(pairs)>;
constexpr std::size_t lanes = hn::MaxLanes(bytes);
using Lookup = std::array<std::uint8_t, 16>;

HWY_INLINE Bytes splat(std::size_t value) {
  return hn::Set(bytes, static_cast<std::uint8_t>(std::min<std::size_t>(value, 255)));
}

HWY_INLINE Bytes load(const std::uint8_t* from) {
  return hn::LoadU(bytes, from);
}

HWY_INLINE void prefetch(const std::uint8_t* from, std::size_t vectors) {
  for (std::size_t at = 0; at < vectors * lanes; at += 64) __builtin_prefetch(from + at);
}

HWY_INLINE Bytes look_up(const Lookup& table, Bytes index) {
  return hn::TableLookupBytesOr0(hn::LoadDup128(bytes, table.data()), index);
}

// -1 where the lanes are equal, else 0.
HWY_INLINE Bytes equal(Bytes a, Bytes b) {
  return hn::VecFromMask(bytes, hn::Eq(a, b));
}

// For values under 128, since only signed bytes compare in one step.
HWY_INLINE auto is_above(Bytes a, Bytes b) {
  const hn::RebindToSigned<decltype(bytes)> small;
  return hn::RebindMask(bytes, hn::Gt(hn::BitCast(small, a), hn::BitCast(small, b)));
}

// -1 where `a` is greater, else 0.
HWY_INLINE Bytes above(Bytes a, Bytes b) {
  return hn::VecFromMask(bytes, is_above(a, b));
}

HWY_INLINE Bytes high_nibbles(Bytes packed) {
  return hn::And(hn::BitCast(bytes, hn::ShiftRight<4>(hn::BitCast(pairs, packed))), splat(15));
}

HWY_INLINE bool all_zero(Bytes v) {
  return hn::AllTrue(bytes, hn::Eq(v, hn::Zero(bytes)));
}

// Every lane gets the greatest.
HWY_INLINE Bytes greatest_of(Bytes v) {
  const Bytes of_two = hn::Max(v, hn::BitCast(bytes, hn::ShiftLeft<8>(hn::BitCast(pairs, v))));
  const Bytes of_four =
      hn::Max(of_two, hn::BitCast(bytes, hn::ShiftLeft<16>(hn::BitCast(quads, of_two))));
  return hn::TableLookupBytes(
      hn::BitCast(bytes, hn::MaxOfLanes(quads, hn::BitCast(quads, of_four))), splat(3));
}

// A bit for each lane that is true.
template <typename Tag>
HWY_INLINE std::uint64_t bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(tag, mask, bits.data());
  return std::bit_cast<std::uint64_t>(bits);
}

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
