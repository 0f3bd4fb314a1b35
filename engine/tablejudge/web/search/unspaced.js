// Scripts that put no spaces between words. Each pair of neighbouring characters stands for a word,
// which needs no dictionary, and so copes with a game's invented names.

const HIRAGANA = /^\p{sc=Hiragana}/u;
const HAN = /\p{sc=Han}/gu;
// A change of script ends a run, as in Japanese it mostly ends a word.
export const RUN =
  /([\p{sc=Han}]+|\p{sc=Hiragana}[\p{sc=Hiragana}ー\u3099\u309a]*|\p{sc=Katakana}[\p{sc=Katakana}ーｰﾞﾟ\u3099\u309a]*|[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Hangul}]+)/u;
// What a Japanese question is built from, apart from what it asks about.
const GRAMMAR =
  /について|における|でしょうか?|ですか?|ますか?|ません|ました|でき[るなた]?|どうな[るりっ]|どう|どれ|どの|いくつ|いつ|とき|こと|なったら?|な[るりい]|され[るた]?|られ[るた]?|する|したら?|して|[あい]る|あり|から|まで|など|[てで]も|[たな]ら|とは/;
const PARTICLE = "[はがをにのとでもへやか]";

/** With their accents and voicing marks. @param {string} run */
export const charactersOf = (run) => run.match(/.[\p{M}ﾞﾟ]*/gu) ?? [];

/** @param {string} run */
export function pairsOf(run) {
  const all = charactersOf(run);
  return all.length > 1 ? all.slice(1).map((second, place) => all[place] + second) : all;
}

/** With a space around a number or an id that touches such a script. @param {string} query */
export const apart = (query) =>
  RUN.test(query) ? query.normalize("NFKC").replace(/\w+(?:[./][\w-]+)+/g, " $& ") : query;

/** A Chinese character may be a word by itself. @param {string} text */
export const ideographsOf = (text) => [...(text.match(HAN) ?? [])];

/**
 * Without the endings and particles of Japanese, unless the query is nothing else.
 * @param {string} query
 */
export function withoutGrammar(query) {
  const parts = query.split(RUN);
  const kept = parts.map((part, place) => {
    if (!HIRAGANA.test(part)) return part;
    const [before, after] = [parts.slice(0, place).join(""), parts.slice(place + 1).join("")];
    const [isLed, isFollowed] = [/[\p{L}\p{N}]$/u.test(before), /^[\p{L}\p{N}]/u.test(after)];
    const edges = [isLed && `^${PARTICLE}`, isFollowed && `${PARTICLE}$`].filter(Boolean);
    const words = part
      .split(GRAMMAR)
      .map((word) => word.replace(new RegExp(edges.join("|"), "g"), ""))
      .filter((word, count) => word.length > (isLed || count ? 2 : 1));
    return ` ${words.join(" ")} `;
  });
  return /[\p{L}\p{N}]/u.test(kept.join("")) ? kept.join("") : query;
}
