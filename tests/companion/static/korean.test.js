import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { withParticle } from "../../../companion/static/korean.js";

const cases = JSON.parse(readFileSync(new URL("../../fixtures/particles.json", import.meta.url), "utf8"));

test("particles follow the table that also tests the Python", () => {
  const joined = cases.map(([word, particles]) => withParticle(word, ...particles.split("/")));
  assert.deepEqual(joined, cases.map((each) => each[2]));
});
