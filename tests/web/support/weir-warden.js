// A boss with four powers, pasted into a fight that is under way.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fill, picture } from "./panel.js";
import { inProject } from "./project.js";

const WARDEN = readFileSync(inProject("tests/cases/weir-warden.txt"), "utf8");

export async function assertBossFights(panel) {
  const form = await panel.openTool("join");
  await fill(form, { "Text with stat blocks": WARDEN });
  await panel.button("Read", form).click();
  await form.getByText("half damage from firearms, 4 powers (Rush, Reknit, Rend, Drowning Gaze).").waitFor();
  await picture(form, "boss-reading");
  await panel.play(() => panel.button("Add these (1)", form).click());
  while (!(await panel.status()).includes("Weir Warden")) await panel.press("ui.pass");
  await panel.press("ui.play_turn");
  assert.match(await panel.log(), /Rush/);
  assert.match(await panel.log(), /Drowning Gaze/);
  assert.match(await panel.details("Weir Warden"), /aberrance 10/i);
  await picture(panel.root, "boss-turn");
}
