// What search knows of a language that has spaces: its small words, and the forms of a word.

import { stem } from "porter2";

/**
 * Words are given folded. A small one says nothing of what is asked about.
 * @typedef {{small: Set<string>, termOf: (word: string) => string, hasCompounds?: boolean}} Grammar
 */

const SMALL = new Set(
  `a about also am an and any are as at be been being but by can could did do does doing for from
  get gets got had has have he her here him his how i if im in into is it its ive just me mine my of
  on or our please really she should so some than that the their them then there theres these they
  this those to u ur us versus vs was we were what whats when where which who whom whose why will
  with would you your happen happens work works rule rules`.split(/\s+/),
);

// What a stemmer cannot know: each first word stands for those after it.
const FORMS = new Map(
  `not cannot cant dont doesnt didnt isnt arent wont wasnt
  0 zero,1 one,2 two,3 three,4 four,5 five,6 six,7 seven,8 eight,9 nine,10 ten
  break broke broken,bring brought,buy bought,choose chose chosen,come came,die dead death
  draw drew drawn,fight fought,forget forgot forgotten,freeze froze frozen,give gave given
  go goes went gone,hide hid hidden,hold held,keep kept,lose lost,make made,pay paid
  see saw seen,send sent,show shown,spend spent,steal stole stolen,strike struck,take took taken
  throw threw thrown,win won`
    .split(/[,\n]/)
    .map((group) => group.trim().split(" "))
    .flatMap(([base = "", ...forms]) => forms.map((form) => [form, base])),
);

// Common in English, and seldom words of another language.
const TELLING = new Set(
  "the and you your with that this what when does can from are it".split(" "),
);

/** @type {Grammar} */
const ENGLISH = { small: SMALL, termOf: (word) => stem(FORMS.get(word) ?? word) };

/** @type {Grammar} */
const GERMAN = {
  small: new Set(
    `aber als also am an auch auf aus bei beim bin da dann darf das dass dem den denn der des die
    diese dieser dieses doch du ein eine einem einen einer eines er es fur fuer gibt hat habe haben
    ich ihr im in ist kann man mein meine meinen mich mir mit muss oder passiert regel regeln sein
    sich sie sind so um und vom von wann warum was welche welcher wenn wer werden wie wir wird wo zu
    zum zur`.split(/\s+/),
  ),
  // An umlaut may be typed as "ue". Folding has already taken its dots off.
  termOf: (word) =>
    word.replace(/(?<![aeq])([aou])e/g, "$1").replace(/(?<=^\p{L}{3,})(?:e[mr]|[enst])+$/u, ""),
  hasCompounds: true,
};

/** @type {Grammar} */
const UNKNOWN = { small: new Set(), termOf: (word) => word };

/**
 * A site's own first. English follows, for what is not translated.
 * @param {string} language
 * @returns {Grammar[]}
 */
export function grammarsOf(language) {
  // Amid these scripts, which need no grammar, Latin letters are English.
  if (/^(en|ja|zh|ko|th)\b/.test(language)) return [ENGLISH];
  return [/^de\b/.test(language) ? GERMAN : UNKNOWN, ENGLISH];
}

/**
 * Told from the words, as one result may join a translated title to an untranslated text.
 * @param {string[]} words
 * @param {Grammar[]} grammars
 */
export function grammarFor(words, [own, english]) {
  if (!english) return own;
  const telling = words.filter((word) => TELLING.has(word)).length;
  return telling * 20 > words.length ? english : own;
}
