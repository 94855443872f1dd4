// What outlives the window, and a reload of this tab, without being written to the world.

/** @type {(name: string) => any} */
export const recall = (name) => JSON.parse(sessionStorage.getItem(`scuffle.${name}`) ?? "null");

/** @type {(name: string, value: unknown) => void} */
export const keep = (name, value) => sessionStorage.setItem(`scuffle.${name}`, JSON.stringify(value));
