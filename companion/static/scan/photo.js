// Taking a photo, sending it, and drawing what was read over it. Styles are in photo.css.
// A `photo` is {blob, url, width, height}. A `seen` is one card as /api/scan gives it.

import { el, post, shape, toast, url } from "../core.js";

const LONGEST_SIDE = 2560;

/** Opens the camera, or with `saved` the phone's pictures. Call it from a tap. Null if cancelled. */
export function pickPhoto({ saved = false } = {}) {
  document.getElementById("photo-input")?.remove();
  const input = el("input", { id: "photo-input", type: "file", accept: "image/*", capture: !saved && "environment", hidden: true });
  // Safari drops an input that is not in the page while its camera is open.
  document.body.append(input);
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve(input.files[0] ?? null));
    input.addEventListener("cancel", () => resolve(null));
    input.click();
  });
}

export const jpegBlob = (base64) =>
  new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type: "image/jpeg" });

async function decoded(blob) {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

function isSeeThrough(image) {
  const pen = el("canvas", { width: 8, height: 8 }).getContext("2d");
  pen.drawImage(image, 0, 0, 8, 8);
  return pen.getImageData(0, 0, 8, 8).data.some((level, at) => at % 4 === 3 && level < 128);
}

/** Upright, and small enough for café Wi-Fi. The server opens what the browser cannot, or says why. */
export async function shrink(file) {
  const converted = async () => decoded(jpegBlob((await post(url("ui/photo"), file)).jpeg));
  const opened = await decoded(file).catch(converted);
  // White ink on a clear ground would vanish on the white below. The server picks its ground.
  const image = isSeeThrough(opened) ? await converted() : opened;
  const factor = Math.min(LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight), 1);
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.max(Math.round(side * factor), 1));
  const canvas = el("canvas", { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.88));
  return { blob, url: URL.createObjectURL(blob), width, height };
}

/**
 * From a tap on `button` to {photo, answer}: picks a photo (unless `file` is given), shrinks it and
 * posts it to `address`. The button is busy meanwhile. Null if cancelled, or refused with a toast.
 */
export async function readPhoto(button, address, { saved = false, file = null } = {}) {
  if (button.ariaBusy === "true") return null;
  file ??= await pickPhoto({ saved });
  if (!file) return null;
  button.setAttribute("aria-busy", "true");
  try {
    const photo = await shrink(file);
    return { photo, answer: await post(address, photo.blob) };
  } catch (error) {
    toast(error.message);
    return null;
  } finally {
    button.removeAttribute("aria-busy");
  }
}

const edgesOf = (seen) => (seen.outline ? [seen.outline] : seen.marks);

/** The part of the photo around these cards, as [x, y, width, height]. */
function around(photo, cards) {
  if (!cards.length) return [0, 0, photo.width, photo.height];
  const reach = ({ outline, marks: [mark] }) => (outline ? 0.12 : 2.2) * Math.hypot(...[0, 1].map((i) => (outline ?? mark)[0][i] - (outline ?? mark)[2][i]));
  const [points, margin] = [cards.flatMap(edgesOf).flat(), Math.max(...cards.map(reach))];
  const [[left, right], [top, bottom]] = [photo.width, photo.height].map((side, i) => {
    const along = points.map((point) => point[i]);
    return [Math.max(Math.min(...along) - margin, 0), Math.min(Math.max(...along) + margin, side)];
  });
  return [left, top, right - left, bottom - top];
}

/**
 * The photo with each card outlined, as an <svg> described by `alt`.
 *   label(seen)  a few letters to write on the card
 *   kind(seen)   classes for it: "unsure", "ignored", or a seat's colour
 *   onTap(seen)  is given the card nearest to a tap; offer buttons for the same too
 *   zoom         false shows the whole photo instead of the part with cards
 *   magnified    how many times enlarged it will be shown, so that the labels keep their size
 */
export function overlay(photo, cards, { alt, label = () => "", kind = () => "", onTap = null, zoom = true, magnified = 1 }) {
  const box = around(photo, zoom ? cards : []);
  const size = Math.max(box[2], box[3] * 0.8) / 30 / magnified;
  const taken = [];
  const drawn = cards.map((seen) => {
    const text = label(seen);
    const [width, height] = [size * ([...text].reduce((sum, letter) => sum + (letter < "\u1100" ? 0.64 : 1), 0.5)), size * 1.3];
    // The names of fanned cards step aside for each other.
    const isFree = (y) => !taken.some((other) => Math.abs(other.y - y) < height * 0.99 && Math.abs(other.x - seen.x) < (other.width + width) / 2);
    const y = [0, 1, -1, 2, -2].map((step) => seen.y + step * height).find(isFree) ?? seen.y;
    taken.push({ x: seen.x, y, width });
    const badge = [
      shape("rect", { x: seen.x - width / 2, y: y - height / 2, width, height, rx: size * 0.3 }),
      shape("text", { x: seen.x, y: y + size * 0.36, "font-size": size }, text),
    ];
    const edges = edgesOf(seen).map((corners) => shape("polygon", { points: corners.join(" ") }));
    return [edges, text ? badge : []].map((parts) => shape("g", { class: kind(seen) }, ...parts));
  });
  const picture = shape(
    "svg",
    { class: "overlay", "data-whole": "", viewBox: box.join(" "), role: "img", "aria-label": alt },
    shape("image", { href: photo.url, width: photo.width, height: photo.height }),
    ...drawn.map(([edges]) => edges),
    ...drawn.map(([, badge]) => badge),
  );
  picture.addEventListener("click", ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
    const away = (seen) => Math.hypot(seen.x - x, taken[cards.indexOf(seen)].y - y);
    const [nearest] = [...cards].sort((a, b) => away(a) - away(b));
    if (nearest && away(nearest) < Math.max(box[2], box[3]) / 4 / magnified) onTap?.(nearest);
  });
  return picture;
}

/** One card of the photo, large, to ask about. */
export function closeUp(photo, seen, alt) {
  const picture = overlay(photo, [seen], { alt, kind: () => "unsure" });
  picture.classList.add("close-up");
  return picture;
}
