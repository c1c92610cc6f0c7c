const MOST_ENTRIES = 4096;
const LONGEST_KEY = 256;

/**
 * Keeps a function's answers for short texts. A million grids are made of a few different lines, so
 * this is what makes them fast. The answers are shared, and must not be changed.
 * @template T @param {(text: string) => T} read @returns {(text: string) => T}
 */
export function remembering(read) {
  /** @type {Map<string, T>} */
  const answers = new Map();
  return (text) => {
    if (text.length > LONGEST_KEY) return read(text);
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size === MOST_ENTRIES) answers.clear();
      // A slice would keep the whole text alive for as long as it is remembered.
      const copy = ` ${text}`.slice(1);
      answer = read(copy);
      answers.set(copy, answer);
    }
    return answer;
  };
}
