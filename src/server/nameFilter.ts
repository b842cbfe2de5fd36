// The default check of names. The library finds English obscenities anywhere in a text, and so in
// many real names too, such as Cummings or Fukuda. Here a match counts only as a word of its own.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { resolveConfusablesTransformer } from 'obscenity';

/** No real name holds these, so they count anywhere in one. */
const ALWAYS = /^(f[^a-z]?[uv*]*c+k|cunt|n.gg|.*job|dildo|gangbang|masturbat|whore)/;

/** What makes an insult of a word without making a name of it. */
const BEFORE = /^(x*|big|bull|dip|dumb|eat|fat|horse|huge|i|jack|mr|my|suck|suckmy|the|ur|your)$/;
const AFTER =
  /^(x*|(.)\2+|e?s|z|.?y|.?ers?|.?ing|ed|.?ies|go?ts?|ist|o|head|face|hole|bag|s?ucker|s?lover|lord|boy|you|off|hat|wad|hub|star)$/;

/** Whole words that are real names too. They are spared. */
const NAMES = /^(abo|bich|cocker|cumming|dicker|dicky|fuk|tito)$/;

/** These are spared where they are written as one part of a name, as in "Dick van Dyke". */
const NAME_PARTS = /^(Cock|Dick|Dyke|Kike|Negro|Porn|Semen)$/;

/** Names that would pass for the organiser's, and one that the library does not list. */
const RESERVED = /^(admin|administrator|moderator|organi[sz]er|(adolf)?hitler)\d*$/;

const LOOKALIKE_SCRIPTS = /[\p{Script=Cyrillic}\p{Script=Greek}]/gu;

/** It takes a few milliseconds to build, so that waits for the first name. */
let matcher: RegExpMatcher | undefined;

function toLatin(letter: string): string {
  const { transform } = resolveConfusablesTransformer() as { transform(code: number): number };
  return String.fromCodePoint(transform(letter.codePointAt(0)!));
}

/** A name as it reads: without invisible characters, wide or ornate letters, or foreign ones that pose as Latin. */
export function readingOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{L}+/gu, (word) =>
      /[a-z]/i.test(word) ? word.replace(LOOKALIKE_SCRIPTS, toLatin) : word,
    );
}

function isObsceneWord(written: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const word = written.toLowerCase();
  if (NAMES.test(word)) return false;
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) => {
    const bare = (part: string) => part.replace(/^\d+|\d+$/g, '');
    const [before, after] = [word.slice(0, startIndex), word.slice(endIndex + 1)];
    const rest = word.slice(startIndex);
    return ALWAYS.test(rest) || (BEFORE.test(bare(before)) && AFTER.test(bare(after)));
  });
}

/** Whether a name is obscene, or passes for the organiser. */
export function isOffensive(name: string): boolean {
  const plain = readingOf(name)
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '');
  // Signs such as `$` stand for letters. Letters that are spelt out, as in `a.b.c`, are one word.
  const words = (plain.match(/[\p{L}\d$@*!]+/gu) ?? [])
    .join(' ')
    .replace(/(?<=(^| )\S) (?=\S( |$))/g, '')
    .split(' ');
  const parts = words.flatMap((word) => word.split(/(?<=\p{Ll})(?=\p{Lu})/u));
  const joined = words.join('');
  if ([joined, ...parts].some((word) => RESERVED.test(word.toLowerCase()))) return true;
  const others = [...words, ...parts].filter((word) => words.length < 2 || !NAME_PARTS.test(word));
  const hasSparedPart = others.length < words.length + parts.length;
  return others.some(isObsceneWord) || (hasSparedPart && isObsceneWord(joined));
}
