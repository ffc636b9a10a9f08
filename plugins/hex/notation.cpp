#include "notation.hpp"

#include <cctype>
#include <charconv>

namespace hex {
namespace {

// One word of a position, and where the user wrote it.
struct Token {
  std::string text;
  const Data* place;

  [[noreturn]] void fail(const std::string& why) const { place->fail("'" + text + "' " + why); }
};

void add_tokens(const Data& data, std::vector<Token>& tokens) {
  if (data.is_null()) return;
  bool within_word = false;
  for (const unsigned char letter : data.text()) {
    const bool separates = letter == ',' || std::isspace(letter) != 0;
    if (!separates && !within_word) tokens.push_back({"", &data});
    if (!separates) tokens.back().text += static_cast<char>(std::tolower(letter));
    within_word = !separates;
  }
}

std::vector<Token> tokens_of(const Data& data) {
  std::vector<Token> tokens;
  if (!data.is_list()) add_tokens(data, tokens);
  for (const Data& item : data.items()) add_tokens(item, tokens);
  return tokens;
}

int read_free_cell(const Token& token, const Board& board) {
  const Shape shape = board.shape();
  if (!is_playable(shape))
    token.fail("cannot be played: a board of more than 26 columns or rows can only be empty");
  const std::string& text = token.text;
  if (text.size() < 2 || text[0] < 'a' || text[0] > 'z' ||
      text.find_first_not_of("0123456789", 1) != std::string::npos)
    token.fail("is not a cell: write a column letter and a row number, as in \"c3 c4\"");
  int row = 0;  // and stays so if the number is too long
  std::from_chars(text.data() + 1, text.data() + text.size(), row);
  const Spot spot{text[0] - 'a', row - 1};
  if (!shape.holds(spot))
    token.fail("is off the " + name_of(shape) + " board, which runs from a1 to " +
               name_of(shape, shape.cells() - 1));
  if (!board.is_free(shape.cell(spot))) token.fail("is already taken");
  return shape.cell(spot);
}

// Adds the stones' cells to `played`, in order.
Board read_moves(const Data& data, Shape shape, bool swap_rule, std::vector<int>& played) {
  Board board(shape);
  if (swap_rule) board.open_swap();
  for (const Token& token : tokens_of(data)) {
    if (token.text != "swap" && token.text != "swap-pieces") {
      board.play(played.emplace_back(read_free_cell(token, board)));
      continue;
    }
    if (!swap_rule) token.fail("needs the swap rule: add `swap: true` to the rules");
    if (!board.can_swap()) token.fail("can only be the second move");
    if (board.winner()) token.fail("comes too late: the first move has won");
    board.swap();
    if (shape.is_square()) played = board.cells_of(blue);
  }
  return board;
}

Board read_stones(const Data& data, Shape shape) {
  data.allow_keys({"red", "blue", "turn"});
  Board board(shape);
  for (const Colour colour : {red, blue})
    for (const Token& token : tokens_of(data[key_of(colour)]))
      board.put(colour, read_free_cell(token, board));
  if (data["turn"].is_null()) {
    board.set_mover(board.count(red) > board.count(blue) ? blue : red);
  } else {
    board.set_mover(data["turn"].choice({"red", "blue"}) == 0 ? red : blue);
  }
  return board;
}

}  // namespace

std::string name_of(Shape shape) {
  return std::to_string(shape.columns) + "x" + std::to_string(shape.rows);
}

std::string name_of(Shape shape, int cell) {
  const Spot spot = shape.spot(cell);
  return static_cast<char>('a' + spot.column) + std::to_string(spot.row + 1);
}

std::vector<std::string> names_of(Shape shape, const std::vector<int>& cells) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const int cell : cells) names.push_back(name_of(shape, cell));
  return names;
}

std::string list_of(Shape shape, const std::vector<int>& cells) {
  std::string text;
  for (const int cell : cells) (text += text.empty() ? "" : " ") += name_of(shape, cell);
  return text;
}

Notation::Notation(Shape shape, bool swap_rule, const Data& start)
    : shape_(shape), swap_rule_(swap_rule) {
  if (!start.is_map()) read_moves(start, shape, swap_rule, first_stones_);
}

Board Notation::read(const Data& data) const {
  std::vector<int> played;
  return data.is_map() ? read_stones(data, shape_) : read_moves(data, shape_, swap_rule_, played);
}

std::vector<int> Notation::in_order_played(const Board& board, Colour colour) const {
  std::vector<int> cells = board.cells_of(colour);
  std::ranges::sort(
      cells, {}, [&](int cell) { return std::pair(std::ranges::find(first_stones_, cell), cell); });
  return cells;
}

Data Notation::write(const Board& board) const {
  const Shape shape = shape_;
  const std::array stones{in_order_played(board, red), in_order_played(board, blue)};
  // Red's lead in stones is 0 on its own turn and 1 on Blue's; a mirrored swap costs it one.
  const int lead = board.count(red) - board.count(blue) - (board.mover() == blue ? 1 : 0);
  const bool mirrored = swap_rule_ && shape.is_square() && lead == -1;
  const bool lacks_its_swap =
      swap_rule_ && board.count() < 2 && !board.swap_is_open() && !board.colours_exchanged();
  const bool reachable = mirrored ? !stones[blue].empty() : lead == 0 && !lacks_its_swap;
  if (!reachable || (mirrored && shape.cells() == 1))
    return Data::map({{"red", list_of(shape, stones[red])},
                      {"blue", list_of(shape, stones[blue])},
                      {"turn", key_of(board.mover())}});

  std::string text;
  Colour colour = mirrored ? blue : red;
  for (int move = 0; move < board.count(); ++move, colour = other(colour)) {
    const int cell = stones[colour][move / 2];
    if (move > 0) text += ' ';
    text += name_of(shape, move == 0 && mirrored ? shape.mirror(cell) : cell);
    if (move == 0 && (mirrored || board.colours_exchanged())) text += " swap";
  }
  return text;
}

}  // namespace hex
