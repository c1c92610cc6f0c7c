// A program's statements, as its probe outlines them. Each is called a site, and its id is its index.

/**
 * @typedef {object} Site
 * @property {number} id
 * @property {"function" | "class" | "test" | "loop" | "return" | "break" | "continue" | "end" | "other"} kind
 * @property {number} line
 * @property {number} parent the statement that holds it
 * @property {number} owner the function that it is in; for a function, itself
 * @property {string[]} reads the names that it mentions
 * @property {string[]} writes the variables that it assigns to; a function writes its parameters
 * @property {[list: string, index: string, isShifted: boolean][]} stores as in `columns[row - 1] = …`
 * @property {boolean} [prints]
 * @property {boolean} [iterates] it has a comprehension
 * @property {string} [copy] the parameter that it changes, if that was passed by value
 * @property {string} [name]
 * @property {string[]} [references] the parameters that a function takes by reference
 * @property {string[]} [shared] the variables of outer scopes that a function assigns to
 * @property {string[]} [parameters]
 * @property {number} [optional] how many of the last of those may be left out
 */

export class Outline {
  /** The first is the program itself, as a function. @type {Site[]} */
  sites = [];

  /** @param {Omit<Site, "id" | "owner">[]} sites each after its parent */
  constructor(sites) {
    for (const [id, site] of sites.entries()) {
      const owner = site.kind === "function" ? id : this.sites[site.parent].owner;
      const { reads = [], writes = [], stores = [] } = site;
      this.sites.push({ ...site, reads, writes, stores, id, owner });
    }
  }

  /** It, and then all that hold it, up to its function. @param {Site} site */
  *around(site) {
    for (let one = site; ; one = this.sites[one.parent]) {
      yield one;
      if (one.kind === "function") return;
    }
  }

  /** @param {Site} site @param {Site} outer */
  isWithin(site, outer) {
    let one = site;
    while (one.id > outer.id) one = this.sites[one.parent];
    return one === outer;
  }

  /** The innermost one, which may be the site itself. @param {Site} site */
  loopOf(site) {
    for (const one of this.around(site)) if (one.kind === "loop") return one;
    return undefined;
  }

  /** The function that a function is written inside. @param {Site} site */
  outerOf = (site) => (site.id === 0 ? undefined : this.sites[this.sites[site.parent].owner]);

  /** Its own statements, at any depth. @param {Site} owner a function */
  statementsOf = (owner) => this.sites.filter((site) => site.owner === owner.id && site !== owner);

  /** The statements in which a function calls itself. @param {Site} owner */
  recursionsOf = (owner) => this.statementsOf(owner).filter(({ reads }) => reads.includes(owner.name ?? ""));
}
