import { viaJson } from "../common/objects.js";
import { ask } from "./connection.js";
import { element } from "./element.js";

function askForFace(sides) {
  return new Promise((resolve) => {
    const input = element("input", { type: "number", min: 1, max: sides, required: true });
    const form = element("form", { id: "manual-die" }, element("label", {}, "Manual die ", input));
    form.onsubmit = (event) => {
      event.preventDefault();
      form.remove();
      resolve(input.valueAsNumber);
    };
    document.body.append(form);
  });
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

class Term {
  constructor(data) {
    Object.assign(this, { options: {} }, data, { class: this.constructor.name });
  }
  static fromData(data) {
    return new terms[data.class](viaJson(data));
  }
}

class OperatorTerm extends Term {
  get formula() {
    return ` ${this.operator} `;
  }
}

class NumericTerm extends Term {
  get formula() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
}

class Die extends Term {
  get formula() {
    return `${this.number}d${this.faces}`;
  }
  get values() {
    return this.results.map(({ result }) => result);
  }
  get total() {
    return sum(this.values);
  }
  get dice() {
    return [this];
  }
}

/** Whole rolls in braces. `terms` are their formulas, and `results` their totals. */
class PoolTerm extends Term {
  constructor(data) {
    super({ ...data, rolls: data.rolls.map((roll) => (roll instanceof Roll ? roll : Roll.fromData(roll))) });
  }
  static fromRolls(rolls) {
    const results = rolls.map((roll) => ({ result: roll.total, active: true }));
    return new PoolTerm({ terms: rolls.map((roll) => roll.formula), modifiers: [], rolls, results });
  }
  get formula() {
    return `{${this.terms.join(",")}}`;
  }
  get total() {
    return sum(this.rolls.map((roll) => roll.total));
  }
  get dice() {
    return this.rolls.flatMap((roll) => roll.dice);
  }
}

export const terms = { Die, NumericTerm, OperatorTerm, PoolTerm };

/** "+ -1" becomes "- 1". */
function parse(formula, data) {
  const filled = formula.replace(/@(\w+)/g, (_match, name) => data[name] ?? 0).replace(/\s/g, "");
  return filled
    .replaceAll("+-", "-")
    .split(/([+-])/)
    .filter(Boolean)
    .map((text) => {
      const die = /^(\d*)d(\d+)$/.exec(text);
      if (die) return new Die({ number: Number(die[1] || 1), faces: Number(die[2]), results: [] });
      if (/^\d+$/.test(text)) return new NumericTerm({ number: Number(text) });
      if (/^[+-]$/.test(text)) return new OperatorTerm({ operator: text });
      throw new Error(`The stand-in does not model the formula "${formula}".`);
    });
}

/** Sums of dice and whole numbers, such as "1d6 + @spend". `data` is lost when a roll is stored. */
export class Roll {
  _evaluated = false;

  constructor(formula, data = {}, options = {}) {
    Object.assign(this, { data, options, terms: parse(formula, data) });
  }

  get formula() {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  get dice() {
    return this.terms.flatMap((term) => term.dice ?? []);
  }

  get total() {
    if (!this._evaluated) return undefined;
    return sum(this.terms.map(({ total = 0 }, place) => (this.terms[place - 1]?.operator === "-" ? -total : total)));
  }

  async evaluate({ allowInteractive = true } = {}) {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const die of this.dice) {
      while (die.results.length < die.number) {
        const face = await ask("die", { sides: die.faces, interactive: allowInteractive });
        if (face === "manual") die.method = "manual";
        die.results.push({ result: face === "manual" ? await askForFace(die.faces) : face, active: true });
      }
    }
    this._evaluated = true;
    return this;
  }

  /** In the user's message mode, unless the options name one. */
  async toMessage(data = {}, options = {}) {
    if (!this._evaluated) await this.evaluate();
    const mode = game.release.generation >= 14 ? "messageMode" : "rollMode";
    const message = { content: String(this.total), sound: "sounds/dice.wav", ...data, rolls: [this] };
    return ChatMessage.create(message, { [mode]: game.settings.get("core", mode), ...options });
  }

  toJSON() {
    const { options, formula, total, _evaluated: evaluated } = this;
    return viaJson({ class: "Roll", options, dice: [], formula, terms: this.terms, total, evaluated });
  }

  static fromTerms(list, options = {}) {
    const rolled = list.flatMap((term) => term.dice ?? []).every((die) => die.results.length > 0);
    return Object.assign(new Roll("", {}, options), { terms: list, _evaluated: rolled });
  }

  static fromData({ options, terms: list, evaluated }) {
    if (!list) throw new Error("Roll.fromData needs the data of a Roll, with its terms.");
    return Object.assign(Roll.fromTerms(list.map(Term.fromData), options), { _evaluated: Boolean(evaluated) });
  }

  static fromJSON(json) {
    return Roll.fromData(JSON.parse(json));
  }
}
