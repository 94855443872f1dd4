import { Document } from "./document.js";

/** Puts a scene, or none, on this client's canvas. On Foundry 14 one of its levels is in view. */
export function viewScene(scene = null, levelId = undefined) {
  if (scene !== canvas.scene) game.user.targets.clear();
  Object.assign(canvas, { scene, ready: scene !== null });
  if (game.release.generation >= 14) canvas.level = scene?.levels.get(levelId) ?? scene?.levels.contents[0] ?? null;
  if (scene) Hooks.callAll("canvasReady", canvas);
  Hooks.callAll("standIn.changed");
}

export class Level extends Document {
  static documentName = "Level";
}

export class Scene extends Document {
  static documentName = "Scene";

  /** A square grid on which a diagonal costs one square. */
  get grid() {
    const { size, distance, units } = this._source.grid;
    const squares = (a, b) =>
      Math.max(...["x", "y"].map((axis) => Math.abs(Math.floor(a[axis] / size) - Math.floor(b[axis] / size))));
    function measurePath(points) {
      const spaces = points.slice(1).reduce((sum, point, index) => sum + squares(points[index], point), 0);
      return { spaces, distance: spaces * distance };
    }
    return { size, distance, units, measurePath };
  }

  get isView() {
    return this === canvas.scene;
  }

  async view({ level } = {}) {
    viewScene(this, level);
    return this;
  }

  /** Every client then views it. */
  async activate() {
    const scenes = game.scenes.filter((scene) => scene.active || scene === this);
    await Scene.updateDocuments(scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }

  _afterUpdate({ active }) {
    if (active) viewScene(this);
  }

  _onWrite(action) {
    if (action === "create" && this.active) viewScene(this);
    if (action === "delete" && this.isView) viewScene();
  }
}
