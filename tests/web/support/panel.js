// Clicking through the fight panel, on the page or in Foundry.
import { WORDS } from "../../../wasm_bridge/web/generated/data.js";

export const words =
  (lang) =>
  (key, details = {}) =>
    WORDS[lang][key].replace(/\{(\w+)\}/g, (_, name) => details[name]);

export class PanelDriver {
  constructor(page, lang = "en") {
    this.page = page;
    this.t = words(lang);
    this.root = page.locator(".sc-panel");
    this.now = page.locator(".sc-now");
  }

  button(name, within = this.now) {
    return within.getByRole("button", { name, exact: true });
  }

  async revision() {
    return Number(await this.root.getAttribute("data-revision"));
  }

  reached(revision) {
    return this.page.locator(`.sc-panel[data-revision="${revision}"][aria-busy="false"]`).waitFor();
  }

  /** Does something that plays one command, and waits until the panel shows it. */
  async play(act) {
    const before = await this.revision();
    await act();
    await this.reached(before + 1);
  }

  press(key, details) {
    return this.play(() => this.button(this.t(key, details)).click());
  }

  spendButton(points, label = "ui.spend") {
    return this.now.getByRole("button", { name: new RegExp(`^${this.t(label)} ${points}( |$)`) });
  }

  /** Three clicks: target, spend, roll. */
  async attack(target, spend) {
    await this.button(target).click();
    await this.spendButton(spend).click();
    await this.press("ui.roll");
  }

  /** Whatever comes next, as someone in a hurry would play it: the largest spend, on the first foe. */
  async playOn() {
    const spends = this.now.locator(".sc-spend");
    if (await this.now.locator(".sc-question").count()) {
      return this.play(() => this.now.locator(".sc-question button").first().click());
    }
    if (await this.button(this.t("ui.play_turn")).count()) return this.press("ui.play_turn");
    await this.now.locator(".sc-targets button").first().click();
    await this.button(this.t("ui.roll")).waitFor();
    if (await spends.count()) await spends.last().click();
    await this.press("ui.roll");
  }

  /** Picks one of an attack's choices, and waits for the preview to follow. */
  async choose(label, value) {
    await fill(this.now, new Map([[label, { option: value }]]));
    await this.button(this.t("ui.roll")).click({ trial: true });
  }

  async dice(...faces) {
    for (const face of faces) await this.play(() => this.button(String(face)).click());
  }

  /** Fills a form of the GM's tools. `values` go by label: true ticks a box, and {option} picks from a list. */
  async tool(name, values = {}) {
    const form = await this.openTool(name);
    await fill(form, values);
    await this.play(() => this.button(this.t("ui.apply"), form).click());
  }

  async openTool(name) {
    const tools = this.page.locator(".sc-tools");
    if ((await tools.getAttribute("open")) === null) await tools.locator("> summary").click();
    const group = tools.locator(`[data-tools~="${name}"][aria-expanded="false"]`);
    if (await group.count()) await group.click();
    await this.button(this.t(`ui.tool.${name}`), tools)
      .first()
      .click();
    return tools.locator(".sc-tool");
  }

  status() {
    return this.now
      .getByRole("heading")
      .innerText()
      .then((text) => text.trim());
  }

  names() {
    return this.root.locator(".sc-name").allInnerTexts();
  }

  row(name) {
    return this.root
      .locator(".sc-fighter")
      .filter({ has: this.page.locator(".sc-name").getByText(name, { exact: true }) });
  }

  /** All that a row says once it is unfolded. */
  async details(name) {
    const row = this.row(name);
    if (!(await row.locator(".sc-unfolded").count())) await row.locator(".sc-chevron").click();
    return row.locator(".sc-unfolded").innerText();
  }

  /** Opens a row's Health, and types into it. */
  async typeHealth(name, text) {
    await this.row(name).locator(".sc-health-number").click();
    await this.page.keyboard.type(text);
  }

  async health(name) {
    return Number(await this.row(name).getByRole("meter").getAttribute("aria-valuenow"));
  }

  log() {
    return this.root.getByRole("log").innerText();
  }
}

/** Opens the folded sections that hide a field, as a GM would. */
async function unfold(field) {
  await field.waitFor({ state: "attached" });
  const shut = field.locator("xpath=ancestor::details[not(@open)]/summary");
  while (await shut.count()) await shut.first().click();
}

export async function fill(form, values) {
  for (const [label, value] of values instanceof Map ? values : Object.entries(values)) {
    const field = form.getByLabel(label, { exact: true }).and(form.locator("input, select, textarea")).first();
    await unfold(field);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (value.option) await field.selectOption(value.option);
    else await field.fill(String(value));
  }
}

/** With SCREENSHOTS set to a folder, the tests leave pictures there. */
export async function picture(target, name, options = {}) {
  if (process.env.SCREENSHOTS) await target.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, ...options });
}
