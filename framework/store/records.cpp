#include "store/records.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

#include "engines/tiered/ranking.hpp"

namespace solver::store {
namespace {

constexpr std::size_t length_bytes = 4;
constexpr std::size_t head_bytes = 1 + length_bytes;

}  // namespace

std::string ArrayIndex::pack() const {
  std::string payload;
  put_number(payload, size);
  put_number(payload, shift, 1);
  for (const Word offset : blocks) put_number(payload, offset);
  return payload;
}

ArrayIndex ArrayIndex::unpack(std::string_view payload) {
  Unpacker bytes(payload);
  ArrayIndex index;
  index.size = bytes.number();
  index.shift = bytes.number(1);
  while (!bytes.empty()) index.blocks.push_back(bytes.number());
  if (index.shift > tiered::offset_bits ||
      index.blocks.size() != (index.size == 0 ? 0 : ((index.size - 1) >> index.shift) + 1))
    throw Malformed{};
  return index;
}

RecordFile::~RecordFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

Word RecordFile::size() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0) throw std::system_error(errno, std::generic_category());
  return status.st_size;
}

std::string RecordFile::read_bytes(Word offset, std::size_t count) const {
  std::string bytes(count, '\0');
  std::size_t done = 0;
  while (done < count) {
    const ssize_t got =
        pread(descriptor_, &bytes[done], count - done, static_cast<off_t>(offset + done));
    if (got == 0) break;
    if (got > 0) done += got;
    if (got < 0 && errno != EINTR) throw std::system_error(errno, std::generic_category());
  }
  bytes.resize(done);
  return bytes;
}

std::optional<Record> RecordFile::find(Word offset) const {
  const Word end_of_file = size();
  if (offset > end_of_file) return std::nullopt;
  const std::string head = read_bytes(offset, head_bytes);
  if (head.size() < head_bytes) return std::nullopt;
  const auto kind = static_cast<RecordKind>(head[0]);
  const Word length = Unpacker(std::string_view(head).substr(1)).number(length_bytes);
  const Word whole = head_bytes + length + sizeof(Word);
  // A damaged length must not cost much memory. This allows a tier of 2^40 places.
  constexpr Word longest = Word{1} << 28;
  if (length > longest || whole > end_of_file - offset) return std::nullopt;
  const std::string bytes = read_bytes(offset, whole);
  std::string payload = bytes.size() == whole ? bytes.substr(head_bytes, length) : "";
  if (bytes != frame(offset, kind, payload)) return std::nullopt;
  return Record{kind, std::move(payload), offset + whole};
}

Record RecordFile::read(Word offset, RecordKind kind) const {
  std::optional<Record> record = find(offset);
  if (!record || record->kind != kind) throw Malformed{};
  return std::move(*record);
}

std::string RecordFile::frame(Word offset, RecordKind kind, std::string_view payload) const {
  std::string bytes(1, static_cast<char>(kind));
  put_number(bytes, payload.size(), length_bytes);
  bytes += payload;
  put_number(bytes, checksum(bytes, seed(offset)));
  return bytes;
}

}  // namespace solver::store
