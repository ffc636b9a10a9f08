#include "store/reader.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cstring>
#include <system_error>

namespace solver::store {

template <class Read>
auto TableReader::guard(Read read) const {
  try {
    return read();
  } catch (const Malformed&) {
    fail_damaged();
  } catch (const std::system_error& error) {
    fail(fmt::format("cannot be read: {}", error.code().message()));
  }
}

// Without O_NONBLOCK, a pipe given by mistake would wait for a writer.
TableReader::TableReader(const std::string& path)
    : name_(path), file_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  if (file_.descriptor() < 0) fail(fmt::format("cannot be read: {}", std::strerror(errno)));
  guard([&] { read_ends(); });
}

void TableReader::fail(std::string_view cause) const {
  throw InputError(fmt::format("the table {}", cause), Mark::in(name_));
}

void TableReader::fail_damaged() const {
  fail("is damaged or incomplete: make it again with `solver save`");
}

void TableReader::read_ends() {
  const std::string front = file_.read_bytes(0, header_offset);
  if (!front.starts_with(table_magic)) fail("is damaged, or was not made by `solver save`");
  const Word version = Unpacker(std::string_view(front).substr(table_magic.size())).number(4);
  if (version != table_version)
    fail(
        fmt::format("has format version {}, and this solver reads only {}: it is damaged, or "
                    "needs a newer solver",
                    version, table_version));
  header_ = file_.read(header_offset, RecordKind::header).payload;
  file_.set_header(header_);

  // The directory's last number, just before its checksum, is its own offset.
  const Word size = file_.size();
  const Word start = Unpacker(file_.read_bytes(size - 2 * sizeof(Word), sizeof(Word))).number();
  const Record directory = file_.read(start, RecordKind::directory);
  for (Unpacker bytes(directory.payload); !bytes.empty();) arrays_.push_back(bytes.number());
  if (directory.end != size || arrays_.empty()) throw Malformed{};
  arrays_.pop_back();
}

const ArrayIndex& TableReader::index_of(std::size_t array) {
  if (array >= arrays_.size()) throw Malformed{};
  if (!indices_.contains(array))
    indices_[array] = ArrayIndex::unpack(file_.read(arrays_[array], RecordKind::array).payload);
  return indices_[array];
}

Block TableReader::read_block(const ArrayIndex& index, std::size_t block) const {
  return {file_.read(index.blocks[block], RecordKind::block).payload,
          std::min(Word{1} << index.shift, index.size - (Word{block} << index.shift))};
}

Word TableReader::cell(std::size_t array, Word index) {
  constexpr std::size_t most_cached = 8 << 20;
  const std::scoped_lock lock(mutex_);
  return guard([&] {
    const ArrayIndex& blocks = index_of(array);
    if (index >= blocks.size) throw Malformed{};
    const std::size_t block = index >> blocks.shift;
    auto found = blocks_.find(blocks.blocks[block]);
    if (found == blocks_.end()) {
      if (cached_bytes_ > most_cached) {
        blocks_.clear();
        cached_bytes_ = 0;
      }
      found = blocks_.emplace(blocks.blocks[block], read_block(blocks, block)).first;
      cached_bytes_ += found->second.bytes();
    }
    return found->second[index - (Word{block} << blocks.shift)];
  });
}

std::string TableReader::packed_block(std::size_t array, std::size_t block) {
  const std::scoped_lock lock(mutex_);
  return guard([&] {
    const ArrayIndex& index = index_of(array);
    if (block >= index.blocks.size()) throw Malformed{};
    return file_.read(index.blocks[block], RecordKind::block).payload;
  });
}

Word TableReader::verify(Budget& budget) {
  const std::scoped_lock lock(mutex_);
  return guard([&] {
    const Word size = file_.size();
    for (std::size_t array = 0; array < arrays_.size(); ++array) {
      const ArrayIndex& index = index_of(array);
      for (std::size_t block = 0; block < index.blocks.size(); ++block) {
        budget.progress("checking the table", static_cast<double>(index.blocks[block]) / size);
        read_block(index, block);
      }
    }
    return size;
  });
}

}  // namespace solver::store
