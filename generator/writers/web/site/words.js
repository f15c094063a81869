// What counts as a word. The search and the highlighting of its hits must agree on that.

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}\u00ad])+`;
const JOINER = /[-\u2010\u2011'’]/gu;
const WORD = new RegExp([
  String.raw`[${UNSPACED}\p{So}]`, // a symbol, or one letter of a script that has no spaces
  String.raw`(?:[+−]|(?<![\p{L}\p{N}])[-–])(?=\d)${LETTERS}`, // +2 and -2, but not the range 1-2
  String.raw`${LETTERS}(?:(?<=\p{L})${JOINER.source}(?=\p{L})${LETTERS})*`, // re-roll is one word
].join("|"), "gu");

// Letters that Unicode does not take apart, and the several minus signs.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", þ: "th", ð: "d", đ: "d", ł: "l", ø: "o", ħ: "h", ı: "i", ς: "σ", "−": "-", "–": "-" };

// Returns a word without capitals, accents, hyphens or apostrophes.
function folded(word) {
  const bare = word.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\u00ad]/g, "");
  return bare.replace(JOINER, (joiner, at) => (at ? "" : joiner)).replace(/[^ -~]/g, (each) => PLAIN[each] || each);
}

// Finds each place in the text that has one of those folded words.
function placesOf(words, text) {
  return [...text.matchAll(WORD)]
    .map((match) => ({ word: folded(match[0]), start: match.index, end: match.index + match[0].length }))
    .filter(({ word }) => words.has(word));
}
