// Saves a correction, once the server's questions about the later lots and the count are answered.

import { el, post, toast } from "../../../static/core.js";
import { ignoreSecondTap } from "../../../static/double-tap.js";
import { send, version } from "../../../static/live.js";

/** @typedef {{key: string, text: string, choices: {answer: string, label: string}[]}} Question */

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("ask"));
let saving = false;

/**
 * @param {Question} question
 * @returns {Promise<string>} the answer, or "" for none
 */
function ask({ text, choices }) {
  dialog.querySelector("#ask-text")?.replaceChildren(text);
  dialog.querySelector("#ask-choices")?.replaceChildren(...choices.map(({ answer, label }) => el("button", { class: "primary", value: answer }, label)));
  dialog.returnValue = "";
  dialog.showModal();
  ignoreSecondTap();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * @param {HTMLFormElement} form
 * @param {object} fields
 * @returns {Promise<boolean>} whether it was saved
 */
export async function save(form, fields) {
  if (saving) return false;
  saving = true;
  /** @type {Record<string, string>} */
  const answers = {};
  const [address, body] = [String(form.dataset.send), { ...fields, answers }];
  try {
    // The form leaves the page when another phone puts a different lot in its place.
    while (form.isConnected) {
      const asked = version();
      /** @type {{question?: Question}} */
      const { question } = await post(`${address}/question`, body);
      if (question) answers[question.key] = await ask(question);
      else if (asked === version()) return await send(address, body);
      if (question && !answers[question.key]) break;
    }
  } catch (refusal) {
    toast(/** @type {Error} */ (refusal).message);
  } finally {
    saving = false;
  }
  return false;
}
