// The filming phone. One frame is in flight at a time, so slow Wi-Fi drops frames and queues none.

import { el, post, say } from "../core.js";
import { advise, outline, showLines } from "./preview.js";
import { allowSleep, stayAwake } from "./wake-lock.js";

const FRAME_MS = 200;
// Once the table has lain still for a while, one frame a second is enough to say so.
const STILL_MS = 2500;
const IDLE_MS = 1000;
const CHANGE = 14;

const $ = (id) => document.getElementById(id);
const preview = document.querySelector(".preview");
const video = preview.querySelector("video");
const [canvas, thumbnail] = [el("canvas"), el("canvas", { width: 96, height: 54 })];
let addresses = JSON.parse($("filming").dataset.addresses);
// The server keeps what this camera knew for as long as it keeps its name.
let name = null;
let stream = null;
let before = null;
let side = 1920;

function wish() {
  const width = side > 1920 ? 3840 : 1920;
  return { facingMode: "environment", width: { ideal: width }, height: { ideal: (width * 9) / 16 }, frameRate: { ideal: 15 } };
}

function moved() {
  const pen = thumbnail.getContext("2d", { willReadFrequently: true });
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(video, 0, 0, thumbnail.width, thumbnail.height);
  const { data } = pen.getImageData(0, 0, thumbnail.width, thumbnail.height);
  const changed = !before || data.some((level, at) => Math.abs(level - before[at]) > CHANGE);
  if (changed) before = data;
  return changed;
}

function frame() {
  const factor = Math.min(side / Math.max(video.videoWidth, video.videoHeight), 1);
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * factor));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d").drawImage(video, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.75));
}

async function send() {
  try {
    const seen = await post(`${addresses.frames}?camera=${name}`, await frame(), { seconds: 8 });
    if (!stream) return;
    outline(preview, seen.size, seen.cards);
    advise($("advice"), seen.advice);
    showLines($("moves"), seen.moves);
    $("film-kept").hidden = !seen.kept;
    if (seen.side > side) {
      side = seen.side;
      stream.getVideoTracks()[0].applyConstraints(wish()).catch(() => {});
    }
    if (seen.next) {
      post(`${addresses.stop}?camera=${name}`).catch(() => {});
      addresses = seen.next;
      history.replaceState(null, "", addresses.film);
    }
  } catch (error) {
    if (["camera-replaced", "cameras-full", "no-such-game"].includes(error.code)) halt(error.message);
    else if (error.code !== "busy") advise($("advice"), [error.message]);
  }
}

async function film(own) {
  let [movedAt, sentAt] = [performance.now(), 0];
  while (stream === own) {
    const began = performance.now();
    if (video.videoWidth && !document.hidden) {
      if (moved()) movedAt = began;
      if (began - movedAt < STILL_MS || began - sentAt > IDLE_MS) {
        sentAt = began;
        await send();
      }
    }
    await new Promise((resolve) => setTimeout(resolve, began + FRAME_MS - performance.now()));
  }
}

function halt(why) {
  stream?.getTracks().forEach((track) => track.stop());
  stream = name = null;
  allowSleep();
  preview.hidden = true;
  $("no-camera").hidden = false;
  advise($("advice"), [why]);
}

async function start() {
  stream?.getTracks().forEach((track) => track.stop());
  name ??= [...crypto.getRandomValues(new Uint32Array(2))].join("-");
  $("no-camera").hidden = true;
  showLines($("advice"), [say("camera.script.starting")], "p", { class: "notice" });
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: wish() });
  } catch (error) {
    return halt(say(error.name === "NotAllowedError" ? "camera.script.denied" : "camera.script.none"));
  }
  stream.getVideoTracks()[0].addEventListener("ended", () => document.hidden || start());
  video.srcObject = stream;
  preview.hidden = false;
  stayAwake();
  film(stream);
}

// A phone often takes the camera from a page that goes out of sight.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || !stream) return;
  if (stream.active) video.play().catch(start);
  else start();
});
$("retry").addEventListener("click", start);
$("stop").addEventListener("click", async () => {
  const own = name;
  stream = null;
  await post(`${addresses.stop}?camera=${own}`).catch(() => {});
  location.assign(addresses.game);
});
start();
