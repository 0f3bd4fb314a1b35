/** Why a checker is opened: `asked` by a tap, which may name the tray to open. */
export interface Intent {
  asked?: boolean;
  pick?: string | undefined;
  /** A built board, and where it was tapped, in shares of its size. */
  tapped?: { mat: HTMLElement; across: number; down: number } | undefined;
}

/** What the reader has open. Python draws from it, and hands it back brought up to date. */
export interface View {
  open: string[];
  pick: string | null;
  filters: Record<string, string>;
  frame: string;
  viewer: string | null;
}

/** The whole state of a situation's form. With no situation, the reader is back at the menu. */
export interface Answers {
  situation: string;
  fields: [string, string][];
}

/** A place in the history. With a `viewer`, going back to it hides the others' secrets again. */
export interface Stop {
  draft: string;
  viewer?: string | null;
  file?: string | null;
}

/** A text box's content, by its `data-edit`. It has a `caret` if it has the focus. */
export interface Typed {
  edit: string;
  value: string;
  caret: number | null;
}

/** What a tab keeps of a checker. A null draft is the one that its page was built with. */
export interface Work {
  draft: string | null;
  origin: string | null;
  past: Stop[];
  future: Stop[];
  view: View;
  file?: string | null;
  originFile?: string | null;
  isSaving?: boolean;
  typed?: Typed[];
}

/** What one turn changes. With none of it, the same draft is drawn again. */
export interface Change {
  draft?: string;
  edit?: string;
  answers?: Answers;
  value?: string;
  /** Whom to see it as from now on, or null for everyone. */
  viewer?: string | null;
  /** The file to save it as from now on, or null for a new one. Only Python reads it. */
  file?: string | null;
  /** Something to say in the place of an outcome. */
  problem?: string;
  reveal?: boolean;
  /** Whether to play the draft in this page's edition, whichever it names. */
  replay?: boolean;
  /** The control that was used, which keeps its place on the screen. */
  source?: HTMLElement;
}

export interface Refusal {
  faults: { message: string; line?: number }[];
}

/** The draft is of this other edition, whose own checker has the rules to cite. */
export interface Elsewhere {
  elsewhere: string;
  draft: string;
}

export interface Shown {
  html: string;
  draft: string;
  verdict: string | null;
  edited: boolean;
  /** The `data-edit` of a control that is to take the focus. */
  focus: string | null;
  /** The `data-key` of an item that this turn added. */
  added: string | null;
  /** A word on whose eyes it is seen with, unless they are everyone's. */
  seenAs: string | null;
  /** Whether the form for an entry is open. */
  isSaving: boolean;
  /** Whether anything was left for another turn. */
  pending: boolean;
  view: View;
}
