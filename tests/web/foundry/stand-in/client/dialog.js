import { ApplicationV2 } from "./application.js";
import { button, element } from "./element.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], position: { width: 400, left: 300, top: 120 } };

  /** Resolves to what the button's callback gives, or else its action. Dismissed, it gives null. */
  static wait({ rejectClose = false, ...options }) {
    return new Promise((resolve, reject) => {
      const dismiss = () =>
        rejectClose ? reject(new Error("Dialog was dismissed without pressing a button.")) : resolve(null);
      new DialogV2({ ...options, submit: resolve, dismiss }).render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...options } = {}) {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", callback: () => false, ...no },
    ];
    return DialogV2.wait({ ...options, buttons });
  }

  static prompt({ ok, ...options } = {}) {
    return DialogV2.wait({ ...options, buttons: [{ action: "ok", label: "Confirm", ...ok }] });
  }

  /** `content` is HTML, so a name in it must be escaped. */
  async _renderHTML() {
    const { content = "", buttons, submit } = this.options;
    const draw = ({ action, label, callback }) =>
      button(game.i18n.localize(label), async (event) => {
        submit((await callback?.(event, event.target, this)) ?? action);
        await this.close();
      });
    const body = element("div", { className: "dialog-content", innerHTML: content.innerHTML ?? content });
    return element("form", {}, body, element("footer", {}, buttons.map(draw)));
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    this.element.role = "dialog";
    this.bringToFront();
  }

  _onClose() {
    this.options.dismiss?.();
  }
}
