/**
 * A build's cache, and the lock that a tab holds while it needs that cache. One host can have several copies of the page.
 * @param {string} scope
 * @param {string} build
 */
export const cacheName = (scope, build) => `scuffle ${scope} ${build}`;
