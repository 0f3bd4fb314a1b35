/** What site/search/index.py writes. Addresses are from the site's root, and all text is plain. */
export interface Index {
  games: Game[];
  /** Where to ask a question, for editors/asking.js to fill in. */
  ask: string | null;
  /** What to tell a reader who finds nothing, where some rules are not in their language. */
  untranslated?: string;
  items: Item[];
}

export interface Game {
  id: string;
  title: string;
  checker?: string | null;
  /** For each of the game's terms, what players call it. */
  synonyms: Record<string, string[]>;
  editions?: { id: string; title: string; url: string; checker: string | null; default: boolean }[];
}

export interface Item {
  kind: "rule" | "answer" | "open" | "retired" | "page";
  url: string;
  title: string;
  /** Absent for a page outside the games, such as the manual's. */
  game?: string;
  id?: string;
  number?: string;
  /** Other ids that find it exactly. */
  names?: string[];
  /** The opening, which a result shows. */
  lead?: string;
  more?: string;
  chapter?: string;
  /** The ids of the rules that an answer is shown under. */
  under?: string[];
  asked?: string[];
  tags?: string[];
  /** Absent if every edition has it so. */
  editions?: string[];
}

export interface Ask {
  words: string;
  most: number;
  /** The game that the reader came from. */
  from?: string;
  /** The one game to list. */
  only?: string;
  /** Of that game. */
  edition?: string;
  /** The reader's own edition of each game. */
  picks?: Record<string, string>;
}

export interface Found {
  items: Item[];
  total: number;
  /** False if even the first result leaves much of the query unmatched. */
  isGood: boolean;
  /** The words that matched, as terms. */
  terms: string[];
}

export interface Reply extends Found {
  games: Omit<Game, "synonyms">[];
  ask: string | null;
  untranslated?: string;
  /** An edition with a good match, where the one searched has none. */
  elsewhere?: { game: string; edition: string; title: string };
  /** For each item, its title and its lead, cut so that every second piece is a matching word. */
  marked: [string[], string[]][];
}

/** One way to read the query's words from `start` up to `end`. An item must hold all its terms. */
export interface Reading {
  start: number;
  end: number;
  terms: string[];
  /** How surely the reader meant this, up to 1. */
  trust: number;
  /** The game whose synonym it is. */
  game?: string;
}
