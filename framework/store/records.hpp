#pragma once

#include <optional>

#include "store/bytes.hpp"

namespace solver::store {

inline constexpr std::string_view table_magic = "SOLVERTB";
inline constexpr Word table_version = 1;
// Where the header's record starts: after the magic and the version.
inline constexpr Word header_offset = 12;

enum class RecordKind : std::uint8_t { header = 'H', block = 'B', array = 'A', directory = 'D' };

struct Record {
  RecordKind kind;
  std::string payload;
  Word end;  // the offset of the next
};

// What an array's record says: its blocks have 2^shift cells, and start at these offsets.
struct ArrayIndex {
  Word size = 0;
  unsigned shift = 0;
  std::vector<Word> blocks;

  std::string pack() const;
  static ArrayIndex unpack(std::string_view payload);
};

// A file of checksummed records. Each checksum also covers the record's offset and the table's
// header, so a record that has moved, or that came from another table, is refused too.
class RecordFile {
 public:
  // Takes the descriptor, which may be -1.
  explicit RecordFile(int descriptor) : descriptor_(descriptor) {}
  RecordFile(const RecordFile&) = delete;
  RecordFile& operator=(const RecordFile&) = delete;
  ~RecordFile();

  int descriptor() const { return descriptor_; }
  Word size() const;
  // Must come before any record but the header is read or framed.
  void set_header(std::string_view payload) { header_checksum_ = checksum(payload); }

  // Fewer bytes at the end of the file. Throws std::system_error, as do the next two.
  std::string read_bytes(Word offset, std::size_t count) const;
  // Nothing unless a whole record is there, with the right checksum.
  std::optional<Record> find(Word offset) const;
  // Throws Malformed unless it is a record of that kind.
  Record read(Word offset, RecordKind kind) const;

  // The bytes of a record that will stand at that offset.
  std::string frame(Word offset, RecordKind kind, std::string_view payload) const;

 private:
  Word seed(Word offset) const { return offset == header_offset ? 0 : header_checksum_ + offset; }

  int descriptor_;
  Word header_checksum_ = 0;
};

}  // namespace solver::store
