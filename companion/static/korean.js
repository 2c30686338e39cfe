// Korean particles, as companion/words/korean.py picks them. One table of cases tests both.

const RIEUL = 8;
// How digits, suits and the few Latin letters that end in a consonant are read aloud.
const [SIGNS, READINGS] = ["0123456789lmnr♠♥♦♣", "영일이삼사오육칠팔구엘엠엔알드트드버"];

/**
 * @param {string} word
 * @param {string} afterConsonant
 * @param {string} afterVowel
 */
export function withParticle(word, afterConsonant, afterVowel) {
  const sounds = [...word.normalize("NFC").toLowerCase()].map((sign) => READINGS[SIGNS.indexOf(sign)] ?? sign);
  const last = sounds.reverse().find((sound) => /\p{L}/u.test(sound)) ?? "";
  const final = /[가-힣]/.test(last) ? (last.charCodeAt(0) - "가".charCodeAt(0)) % 28 : 0;
  const closed = final && !(final === RIEUL && afterConsonant.startsWith("으"));
  return word + (closed ? afterConsonant : afterVowel);
}
