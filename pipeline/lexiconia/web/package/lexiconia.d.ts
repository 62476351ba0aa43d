/** Input that Lexiconia cannot use. Every error below is one. */
declare class LexiconiaError extends Error {
    name: string;
}
/** A call was given the wrong kind of thing. */
declare class ArgumentError extends LexiconiaError {
    name: string;
}
/** An artifact is damaged, too old or too new. */
declare class ArtifactError extends LexiconiaError {
    name: string;
}
/** A language has no counts, or too few tiles for a rack. */
declare class NoBagError extends LexiconiaError {
    name: string;
}
/** A rack or a stored bag is malformed or impossible. */
declare class NotationError extends LexiconiaError {
    name: string;
}
/** A word list is of another language, or lacks what is asked of it. */
declare class WordListError extends LexiconiaError {
    name: string;
}
/** Something cannot be scored. */
declare class WordError extends LexiconiaError {
    name: string;
}
/** A word has a character that no tile spells. `position` counts code points from 1. */
declare class NoTileError extends WordError {
    word: string;
    position: number;
    character: string;
    language: string;
    name: string;
    /** @param {string} word @param {number} position @param {string} language */
    constructor(word: string, position: number, language: string, advice?: string);
}
/** A rack cannot make a word, or a bag cannot make an exchange. */
declare class IllegalPlayError extends LexiconiaError {
    reason: "bag-too-small" | Reason;
    name: string;
    /** @param {Reason | "bag-too-small"} reason @param {string} message */
    constructor(reason: Reason | "bag-too-small", message: string);
}
/** How one language's words are spelt in its tiles. It is no part of the interface. */
declare class Spelling {
    #private;
    /** All that a word may have, with the letters that only a blank plays. */
    tiles: Set<string>;
    /** @param {Required<LanguageDocument>} document */
    constructor({ alphabet, spelling, folding }: Required<LanguageDocument>);
    /** The hash of all that decides which tiles a word has. A dictionary is compiled for one. */
    fingerprint(): string;
    /** The tiles of a word, or null if one is not allowed. @param {string} word */
    split(word: string, allowed?: Set<string>): string[] | null;
    /** Rewrite text in the characters of the tiles. @param {string} text */
    fold(text: string): string;
    /** Cut folded text into digraphs and single characters. @param {string} folded */
    pieces(folded: string): string[];
    /** @param {string} text */
    lower(text: string): string;
    /** Trace the first piece without a tile back to what was written. @param {string} word */
    faultPosition(word: string, allowed?: Set<string>): number;
}
/** A language's tiles, their scores and counts, and its spelling. */
declare class Language {
    #private;
    tag: string;
    name: string;
    fingerprint: string;
    alphabet: string[];
    vowels: string[];
    letters: {
        [x: string]: number;
    };
    counts: {
        [x: string]: number;
    } | null;
    blanks: number;
    /** Each tile as it is printed. */
    faces: {
        [x: string]: string;
    };
    /** It is no part of the interface. */
    spelling: Spelling;
    /** @param {LanguageDocument} document */
    constructor(document: LanguageDocument);
    /** The tiles that spell a word as people write it. Throws NoTileError. @param {string} word */
    tiles(word: string): string[];
    /** The sum of the word's tiles. Throws NoTileError. @param {string} word */
    score(word: string): number;
}
/** A published dictionary. */
declare class WordList {
    #private;
    language: Language;
    /** What names this version, if a description was given. */
    fingerprint: string | undefined;
    /** It is no part of the interface. */
    hasCommonWords: boolean;
    /** It is no part of the interface. */
    knowsUnsuggestedWords: boolean;
    /**
     * @param {ArrayBuffer | Uint8Array} bytes The content of `words/<tag>.kwg`.
     * @param {Language} language
     * @param {DictionaryDocument} [description]
     * @param {ArrayBuffer | Uint8Array | null} [forms] The content of `words/<tag>.forms`.
     */
    constructor(bytes: ArrayBuffer | Uint8Array, language: Language, description?: DictionaryDocument, forms?: ArrayBuffer | Uint8Array | null);
    /** Whether the dictionary has a word, as people write it. @param {string} word */
    has(word: string): boolean;
    /** Every listed written form with the word's tiles, the commonest first. @param {string} word */
    spellings(word: string): string[];
    /** It is no part of the interface. @param {string[]} tiles Those of a listed word. */
    spellingsOfTiles(tiles: string[]): string[];
    /** It is no part of the interface. @param {string[]} tiles */
    isCommon(tiles: string[]): boolean;
    /** It is no part of the interface. @param {string[]} tiles */
    isUnsuggested(tiles: string[]): boolean;
    /** It is no part of the interface. */
    requireCommonWords(): void;
    /**
     * Visit each word that a rack makes. It is no part of the interface.
     * @param {string[]} rack @param {(tiles: string[], points: number) => void} visit
     */
    anagrams(rack: string[], visit: (tiles: string[], points: number) => void): void;
    /** It is no part of the interface. @param {string[]} tiles */
    hasTiles(tiles: string[]): boolean;
}
/** The tiles that a player holds. With a game, its rack size, least length and bonuses hold. */
declare class Rack {
    #private;
    tiles: string[];
    language: Language;
    game: GameDocument | null;
    /**
     * @param {string | Iterable<string>} tiles A list, or text such as `QUIZ?`. `?` is a blank.
     * @param {Language} language
     * @param {GameDocument | null} [game]
     */
    constructor(tiles: string | Iterable<string>, language: Language, game?: GameDocument | null);
    /** Whether the word is long enough, and the rack has its tiles. @param {string} word */
    canMake(word: string): boolean;
    /** Lay a word out, with blanks only where no real tile is left. @param {string} word */
    make(word: string): {
        word: string;
        tiles: string[];
        blanks: number[];
        score: number;
    };
    /**
     * As `make`, for a word that is in tiles already. It is no part of the interface.
     * @param {string} word @param {string[]} tiles @param {number[]} [asBlanks]
     */
    layOut(word: string, tiles: string[], asBlanks?: number[]): {
        word: string;
        tiles: string[];
        blanks: number[];
        score: number;
    };
    /** The points for the word as `make` lays it out. @param {string} word */
    score(word: string): number;
    /**
     * The words that score most, or all if `limit` is null. Ties go to the shorter word.
     * `common` keeps to common words, and `everything` adds the words that are never suggested.
     * @param {WordList} words @param {number | null} [limit]
     * @param {{common?: boolean, everything?: boolean, maxScore?: number | null}} [options]
     * @returns {RackWord[]}
     */
    bestWords(words: WordList, limit?: number | null, options?: {
        common?: boolean;
        everything?: boolean;
        maxScore?: number | null;
    }): RackWord[];
    [Symbol.iterator](): ArrayIterator<string>;
    toString(): string;
}
/** The one bag that all players of a match draw from. A seed gives the same tiles as in Python. */
declare class Bag {
    #private;
    language: Language;
    game: GameDocument | null;
    /** @param {Language} language @param {Seed} seed @param {GameDocument | null} [game] */
    constructor(language: Language, seed: Seed, game?: GameDocument | null);
    /** How many tiles are left. */
    get length(): number;
    /** Take `n` tiles out, or all that are left if those are fewer. @param {number} n */
    draw(n: number): string[];
    /**
     * A rack of these tiles and as many new ones as fill it, or as the bag still has.
     * @param {string | Iterable<string>} [tiles]
     */
    refill(tiles?: string | Iterable<string>): Rack;
    /**
     * Draw as many tiles as are given, then put the given ones back. Throws IllegalPlayError.
     * @param {string | Iterable<string>} tiles
     */
    exchange(tiles: string | Iterable<string>): string[];
    /** The state, for `fromJson` or Python. It shows the tiles to come, so keep it from players. */
    toJson(): string;
    /**
     * The bag that was stored, as text or parsed. Throws NotationError.
     * @param {string | object} state @param {Language} language @param {GameDocument | null} [game]
     */
    static fromJson(state: string | object, language: Language, game?: GameDocument | null): Bag;
}
/**
 * Draw a rack from a full bag. A seed gives the same rack as in Python.
 * @param {GameDocument} game @param {Language} language @param {Seed} seed
 */
declare function deal(game: GameDocument, language: Language, seed: Seed): Rack;
/** A player of `level` 1 to 5. Level 5 plays the best word. None plays an offensive one. */
declare class Bot {
    words: WordList;
    level: number;
    /** @param {WordList} words @param {number} level */
    constructor(words: WordList, level: number);
    /**
     * Its word for a rack, or null if that makes none. A seed always gives the same word.
     * @param {Rack} rack @param {Seed} seed
     * @returns {RackWord | null}
     */
    choose(rack: Rack, seed: Seed): RackWord | null;
}
/**
 * Judge a word, which is text or a list of tiles in which `?e` is a blank played as E.
 * Whatever `word` is, the answer is a verdict; only a wrong `rack` or `words` throws.
 * @param {unknown} word @param {Rack} rack @param {WordList} words
 * @returns {Verdict}
 */
declare function judge(word: unknown, rack: Rack, words: WordList): Verdict;
export { ArgumentError, ArtifactError, Bag, Bot, deal, IllegalPlayError, judge, Language, LexiconiaError, NoBagError, NoTileError, NotationError, Rack, WordError, WordList, WordListError, };
export type LanguageDocument = {
    format: number;
    tag: string;
    name: string;
    fingerprint?: string;
    letters: Record<string, number>;
    counts: Record<string, number> | null;
    blanks: number;
    alphabet: string[];
    vowels: string[];
    faces?: Record<string, string>;
    spelling: {
        case: string;
        marks: string;
        syllables: string;
        distinct: string[];
        ignore: string[];
        replace: Record<string, string>;
        breaks: string[];
        blank_only?: string[];
    };
    folding?: Record<"lower" | "sequences" | "characters", Record<string, string>>;
};
export type GameDocument = {
    format: number;
    id: string;
    rack: number;
    bonus: {
        points: number;
        tiles: number;
    } | null;
    exchange_minimum: number;
    min_vowels?: number;
    min_consonants?: number;
    vowels?: Record<string, string[]>;
    min_length?: number;
    length_bonuses?: Record<string, number>;
};
export type DictionaryDocument = {
    format: number;
    tag: string;
    fingerprint: string;
    spelling?: string;
    words: number;
    tiles: string[];
    heights: number[];
    common?: number;
    graph?: {
        words: number;
        fingerprint: string;
    };
    forms?: {
        bytes: number;
        fingerprint: string;
    };
    changes?: {
        words: Record<string, boolean>;
        unsuggested: Record<string, boolean>;
        forms: Record<string, (string | boolean)[][]>;
    };
};
export type RackWord = {
    word: string;
    tiles: string[];
    /**
     * The indexes in `tiles` that a blank stands for.
     */
    blanks: number[];
    score: number;
};
export type Verdict = {
    accepted: boolean;
    score: number;
    tiles: string[];
    /**
     * The indexes in `tiles` that a blank stands for.
     */
    blanks: number[];
    /**
     * What stays on the rack.
     */
    left: string[];
    reason: Reason | null;
    message: string | null;
};
export type Reason = "malformed" | "too-long" | "no-tile" | "too-short" | "not-on-rack" | "not-a-word";
export type Seed = number | bigint | string;
/**
 * @typedef {object} LanguageDocument The content of `languages/<tag>.json`.
 * @property {number} format
 * @property {string} tag
 * @property {string} name
 * @property {string} [fingerprint]
 * @property {Record<string, number>} letters
 * @property {Record<string, number> | null} counts
 * @property {number} blanks
 * @property {string[]} alphabet
 * @property {string[]} vowels
 * @property {Record<string, string>} [faces]
 * @property {{case: string, marks: string, syllables: string, distinct: string[],
 *   ignore: string[], replace: Record<string, string>, breaks: string[],
 *   blank_only?: string[]}} spelling
 * @property {Record<"lower" | "sequences" | "characters", Record<string, string>>} [folding]
 */
/**
 * @typedef {object} GameDocument The content of `games/<id>.json`.
 * @property {number} format
 * @property {string} id
 * @property {number} rack
 * @property {{points: number, tiles: number} | null} bonus
 * @property {number} exchange_minimum
 * @property {number} [min_vowels]
 * @property {number} [min_consonants]
 * @property {Record<string, string[]>} [vowels]
 * @property {number} [min_length]
 * @property {Record<string, number>} [length_bonuses]
 */
/**
 * @typedef {object} DictionaryDocument The content of `words/<tag>.json`, or of a release.
 * @property {number} format
 * @property {string} tag
 * @property {string} fingerprint
 * @property {string} [spelling]
 * @property {number} words
 * @property {string[]} tiles
 * @property {number[]} heights
 * @property {number} [common]
 * @property {{words: number, fingerprint: string}} [graph]
 * @property {{bytes: number, fingerprint: string}} [forms]
 * @property {{words: Record<string, boolean>, unsuggested: Record<string, boolean>,
 *   forms: Record<string, (string | boolean)[][]>}} [changes]
 */
/**
 * @typedef {object} RackWord A word made from a rack.
 * @property {string} word
 * @property {string[]} tiles
 * @property {number[]} blanks The indexes in `tiles` that a blank stands for.
 * @property {number} score
 */
/**
 * @typedef {object} Verdict What a submitted word scores, or why it is refused.
 * @property {boolean} accepted
 * @property {number} score
 * @property {string[]} tiles
 * @property {number[]} blanks The indexes in `tiles` that a blank stands for.
 * @property {string[]} left What stays on the rack.
 * @property {Reason | null} reason
 * @property {string | null} message
 */
/**
 * @typedef {"malformed" | "too-long" | "no-tile" | "too-short" | "not-on-rack" | "not-a-word"} Reason
 */
/** @typedef {number | bigint | string} Seed */
