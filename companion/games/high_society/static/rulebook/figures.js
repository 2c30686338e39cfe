import { stepThrough } from "./auction.js";

for (const figure of document.querySelectorAll(".auction")) stepThrough(figure);
