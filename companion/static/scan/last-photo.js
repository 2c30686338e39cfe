// Keeps the last photo in this tab, so that questions about it can still be answered after a reload.

import { jpegBlob } from "./photo.js";

/** @typedef {{id: number, url: string, width: number, height: number}} Photo */

const KEY = "last photo";
// Small enough to leave the sheet its room in the tab's storage.
const LONGEST_SIDE = 1600;

/** @param {Photo} photo */
export async function keepPhoto({ id, url, width, height }) {
  const factor = Math.min(LONGEST_SIDE / Math.max(width, height), 1);
  const canvas = Object.assign(document.createElement("canvas"), { width: width * factor, height: height * factor });
  const image = Object.assign(new Image(), { src: url });
  try {
    await image.decode();
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const [, jpeg] = canvas.toDataURL("image/jpeg", 0.75).split(",");
    sessionStorage.setItem(KEY, JSON.stringify({ id, width, height, jpeg }));
  } catch {
    // Storage may be full or turned off; the photo still lasts while the page is open.
  }
}

/**
 * @param {number | undefined} id
 * @returns {Photo | null}
 */
export function keptPhoto(id) {
  const { jpeg, ...photo } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  return jpeg && photo.id === id ? { ...photo, url: URL.createObjectURL(jpegBlob(jpeg)) } : null;
}

export const forgetPhoto = () => sessionStorage.removeItem(KEY);
