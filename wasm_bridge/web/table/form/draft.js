// The form's contents. Every tab shows the same form, and one that is displaced goes to the library.
import { itemOf, NotKept } from "../library/library.js";
import { followed } from "./party.js";
import { boxesOf } from "./pasted.js";
import { BLANK, isBlank, isForm, same } from "./roster.js";
import { recall, remember } from "../storage/storage.js";

/** @import { Json } from "../../panel/types.js" */
/** @import { Library } from "../library/library.js" */

const NO_PLAN = { ids: /** @type {string[]} */ ([]), firstAid: true };

export class Draft {
  value = BLANK;
  /** Set while the form has the current party, and so follows its fight: the investigators as that last gave them. @type {Json[] | undefined} */
  party;
  unsaved = false;
  /** The rest of the evening: the library's ids of the scenes after this one, and whether first aid comes between. */
  plan = NO_PLAN;
  /** Where each side's stat blocks wait. They are part of `value`. */
  boxes = boxesOf(this);

  /** What this tab last saw in storage. @type {string | null | undefined} */
  #stamp;

  /**
   * @param {Library} library
   * @param {() => void} draw
   */
  constructor(library, draw) {
    this.library = library;
    this.draw = draw;
    this.follow();
  }

  /** Takes up what another tab has stored. */
  follow() {
    const { value, party, plan, stamp } = recall("draft");
    if (stamp === this.#stamp || this.unsaved) return;
    this.#stamp = stamp;
    this.value = isForm(value) ? value : BLANK;
    this.party = Array.isArray(party) ? party : undefined;
    this.plan = Array.isArray(plan?.ids) ? plan : NO_PLAN;
  }

  /** @param {Json} value */
  edit = (value) => {
    this.value = value;
    this.#store();
  };

  /** @param {Partial<Draft["plan"]>} changes */
  replan = (changes) => {
    this.plan = { ...this.plan, ...changes };
    this.#store();
  };

  /**
   * A whole new form, once this one is in the library. Rejects with `NotKept` if it cannot be put there.
   * Resolves to whether there was anything to keep.
   * @param {Json} value
   * @param {{ party?: Json[], anyway?: boolean }} [options] With `anyway`, the GM has agreed to lose this one.
   */
  async replace(value, { party, anyway } = {}) {
    this.follow();
    // A party as its fight gave it is safe in that fight.
    const onlyParty =
      same(this.value.investigators, this.party) && isBlank({ ...this.value, investigators: [], rules: {} });
    const keeping = !anyway && !onlyParty && !isBlank(this.value) && !same(this.value, value);
    for (let kept; keeping && kept !== this.value;) {
      kept = this.value;
      await this.library.keep([itemOf(kept)]).catch((cause) => {
        throw new NotKept("form", cause, [this.value]);
      });
    }
    // A party that follows its fight leaves the evening as it was planned.
    if (!same(value.opponents, this.value.opponents)) this.plan = NO_PLAN;
    this.party = party;
    this.edit(value);
    return keeping;
  }

  /**
   * Brings the next scene's party up to date with its fight. If the GM's edits to it cannot follow, they are
   * kept in the library, and this resolves to true.
   * @param {Json[]} party
   */
  async updateParty(party) {
    if (!this.party || same(this.party, party)) return false;
    const withEdits = followed(this.party, this.value.investigators ?? [], party);
    return this.replace({ ...this.value, investigators: withEdits ?? party }, { party, anyway: Boolean(withEdits) });
  }

  /**
   * From now on the form follows the current fight, which gave it this party. With none, it follows no fight.
   * @param {Json[]} [party]
   */
  link(party) {
    this.follow();
    if (this.party === party) return;
    this.party = party;
    this.#store();
  }

  #store() {
    const { value, stamp } = recall("draft");
    if (stamp !== this.#stamp && isForm(value) && !isBlank(value)) {
      // This tab was asleep while another wrote. That form is put aside first.
      this.unsaved = true;
      this.library.keep([itemOf(value)]).then(() => {
        if (recall("draft").stamp === stamp) this.#stamp = stamp;
        this.#store();
      }, this.draw);
      return;
    }
    this.unsaved = !remember("draft", { value: this.value, party: this.party, plan: this.plan });
    this.#stamp = recall("draft").stamp;
    this.draw();
  }
}
