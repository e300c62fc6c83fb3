// Connect Four with no pruning: every position that can be reached is solved once, and kept in a hash table.
// connect-four COLUMNS ROWS prints 1, 2 or draw.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <unordered_map>

static int width, height;
static std::unordered_map<uint64_t, signed char> solved;

// A column takes height + 1 bits, so that no line runs on into the next.
static bool connects(uint64_t discs) {
  const int strides[] = {1, height, height + 1, height + 2};
  for (int stride : strides)
    if (discs & discs >> stride & discs >> 2 * stride & discs >> 3 * stride) return true;
  return false;
}

static int payoff(uint64_t mover, uint64_t waiter) {
  const uint64_t filled = mover | waiter, key = filled + mover;
  const auto entry = solved.find(key);
  if (entry != solved.end()) return entry->second;
  int best = -1, moves = 0;
  const bool isLost = connects(waiter);
  for (int column = 0; column < width && !isLost; column++) {
    const uint64_t floor = uint64_t{1} << column * (height + 1);
    const uint64_t landing = (filled + floor) & floor * ((uint64_t{1} << height) - 1);
    if (landing == 0) continue;
    const int found = -payoff(waiter, mover | landing);
    if (found > best) best = found;
    moves++;
  }
  return solved[key] = moves == 0 && !isLost ? 0 : best;
}

int main(int, char** words) {
  width = std::atoi(words[1]);
  height = std::atoi(words[2]);
  const char* results[] = {"2", "draw", "1"};
  std::puts(results[payoff(0, 0) + 1]);
}
