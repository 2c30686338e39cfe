// Turns text into the terms that are matched. Korean is cut into pairs of syllables, which needs no
// dictionary and does not mind how it was spaced. A word with synonyms also gives their shared term.

const words = (/** @type {string} */ list) => new Set(list.split(" "));

const FILLERS = words(
  "a about an and any are as at be but by can could did do does for from get got happen happens has have how i if in is it its " +
    "me mean means my of on or our rule should so that the their them then there they this to us was we what when which will with work works would you your " +
    "거 건 것 게 그 그럼 나 내 돼 되 될 때 뭐 뭔 무슨 무엇 수 어떡 어떻게 어케 왜 요 이거 있 저 좀 하 할 해 혹시",
);
const PARTICLE = "에서는|에서|에게|한테|으로|이랑|부터|까지|보다|인데|이면|은|는|이|가|을|를|에|의|도|만|로|랑|과|와";
const ENDING = "인가요|이에요|입니까|습니까|합니까|하나요|되나요|할까요|는데요|나요|가요|까요|예요|에요|해요|돼요|어요|아요|하면|되면|으면|해도|어도|해야|하는|되는|하기|는지|는데|인가|면|요|야|죠|냐|니|임";
const SUFFIX = new RegExp(`(?<stem>.+?)(${ENDING}|${PARTICLE})$`);
const ONLY_SUFFIX = new RegExp(`^(${ENDING})$`);
const HANGUL = /[가-힣]/;

/** Without case, accents or the many ways to type one sign. */
const fold = (/** @type {string} */ text) =>
  text.replace(/½/g, "1/2").replace(/×/g, "x").replace(/−/g, "-").toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f’']/g, "").normalize("NFC");

const split = (/** @type {string} */ text) => fold(text).match(/[가-힣\u1100-\u1112]+|[a-z]+|\d+/g) ?? [];

/** @param {string} word */
function stem(word) {
  if (HANGUL.test(word)) return word.match(SUFFIX)?.groups?.stem ?? word;
  return word.length < 4 ? word : word.replace(/ies$/, "y").replace(/(ing|ed|es|s|e)$/, "").replace(/(.)\1$/, "$1");
}

/** The stems of the words that carry meaning. */
function stems(/** @type {string} */ text) {
  return split(text)
    .filter((word) => !FILLERS.has(word) && !ONLY_SUFFIX.test(word))
    .map(stem)
    .filter((word) => !FILLERS.has(word));
}

// Sounds that are spelt either way, above all in loanwords: 쪽보 and 족보, 플러쉬 and 플러시, 배팅 and 베팅.
const [MISSPELT, SPELT] = ["ᄁᄄᄈᄊ째ᅱ", "ᄀᄃᄇᄉ제ᅵ"];

/** In jamo, so that a syllable that is still being typed is a prefix of the whole one. */
function pieces(/** @type {string} */ word) {
  if (!HANGUL.test(word)) return [word];
  const [first, ...rest] = word;
  const inJamo = (/** @type {string} */ pair) => [...pair.normalize("NFD")].map((jamo) => SPELT[MISSPELT.indexOf(jamo)] ?? jamo).join("");
  // The first syllable stands for a verb, whose second changes with its ending.
  return [first, ...rest.map((_, at) => inJamo(word.slice(at, at + 2)))];
}

/** @param {string} term */
export const kindOf = (term) => (term.startsWith("=") ? "synonym" : HANGUL.test(term) ? "syllable" : "word");

/** A lone syllable may be shared by chance. */
export const isTelling = (/** @type {string} */ term) => kindOf(term) !== "syllable";

/**
 * Gives the function that turns a text into its terms.
 * @param {string[][]} synonyms
 */
export function tokenizer(synonyms) {
  // English words and lone syllables count only whole. The rest count anywhere, however it was spaced.
  const isWhole = (/** @type {string} */ word) => word.length === 1 || /^[a-z ]+$/.test(word);
  const spellings = (/** @type {string} */ text) => [` ${split(text).map(stem).join(" ")} `, fold(text).replace(/\s/g, "")];
  const entries = synonyms.flatMap((group, number) =>
    group.map((word) => {
      const form = isWhole(word) ? 0 : 1;
      return { form, word: spellings(word)[form], term: `=${number}` };
    }),
  );

  // A question is `brief`: where it has a word with synonyms, that word's pieces would only add noise.
  return (/** @type {string} */ text, brief = false) => {
    const forms = spellings(text);
    const found = entries.filter(({ form, word }) => forms[form].includes(word));
    // 블랙아웃 is not also 블랙, nor is two pair also a pair.
    const longest = found.filter(({ word }) => !found.some((other) => other.word !== word && other.word.includes(word)));
    const rest = stems(text).filter((each) => !brief || !longest.some(({ word }) => word === each));
    return [...new Set(longest.map(({ term }) => term)), ...rest.flatMap(pieces)];
  };
}
