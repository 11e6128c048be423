/** A puzzle with far too many solutions to count, since its clues tie every category to others. */
export function hardToCount(size = 14) {
  const names = [..."ABCDEFGH"];
  const item = (category, at) => `${names[category].toLowerCase()}${at % size}`;
  const items = (category) => Array.from({ length: size }, (_, at) => item(category, at));
  const lines = [
    `Place: 1..${size}`,
    ...names.map((name, at) => `${name}: ${items(at).join(", ")}`),
  ];
  for (let clue = 0; clue < 10 * size; clue++) {
    const [category, at] = [clue % 8, clue >> 3];
    const other = item((category + 1 + (at % 7)) % 8, 5 * at + category);
    lines.push(`${clue + 1}. abs(Place(${item(category, at)}) - Place(${other})) > 1`);
  }
  return lines.join("\n");
}
