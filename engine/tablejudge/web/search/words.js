// Text as words, in any script.

import { charactersOf, pairsOf, RUN } from "./unspaced.js";

// A rule's number keeps its dots: 3.1, 9.2.9.IIa, G.20.
const WORD =
  /((?:\p{N}+|\p{L}(?=\.\p{N}))(?:\.[\p{L}\p{N}]+)+|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’]\p{L}+)*)/u;

/**
 * In lower case, with no accents or apostrophes, in one width, and with katakana as hiragana.
 * @param {string} text
 */
export function fold(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\u00ad]|['’]s\b|['’]/g, "")
    .replaceAll("ß", "ss")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .normalize("NFC"); // a voiced kana is one character again
}

/** Folded. @param {string} text */
export function wordsOf(text) {
  return text.split(RUN).flatMap((part, count) =>
    count % 2
      ? pairsOf(fold(part))
      : fold(part)
          .split(WORD)
          .filter((_, place) => place % 2),
  );
}

/**
 * The text in pieces, of which every second one matched.
 * @param {string} text
 * @param {(word: string) => boolean} matches given a folded word
 */
export function mark(text, matches) {
  const cut = [""];
  const add = (/** @type {string} */ piece, /** @type {boolean} */ isMatch) => {
    if (isMatch === (cut.length % 2 === 0)) cut[cut.length - 1] += piece;
    else if (piece) cut.push(piece);
  };
  for (const [count, part] of text.split(RUN).entries()) {
    const pieces = count % 2 ? charactersOf(part) : part.split(WORD);
    for (const [place, piece] of pieces.entries()) {
      const pairs =
        count % 2 ? [(pieces[place - 1] ?? "") + piece, piece + (pieces[place + 1] ?? "")] : [];
      const words = count % 2 || place % 2 ? [piece, ...pairs] : [];
      add(
        piece,
        words.some((word) => matches(fold(word))),
      );
    }
  }
  return cut;
}
