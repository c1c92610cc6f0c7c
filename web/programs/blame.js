// The line that must be edited. The diagnosis says what went wrong, and the order of the statements says where.

import { isContainer } from "./execution.js";
import { LANGUAGES } from "./languages.js";
import { LINE, SIZE } from "./names.js";

/** @import { Diagnosis, FoundBug } from "../engine/diagnosis.js" */
/** @import { LanguageId } from "./languages.js" */
/** @import { Site } from "./outline.js" */
/** @import { Recorded } from "./recorder/recorder.js" */
/** @import { Result } from "./result.js" */
/** @import { Blame, Trace } from "./trace.js" */

/** @typedef {{ run: Trace, recorded: Recorded, diagnosis: Diagnosis, result: Result }} Case */

/** As a test of diagonals does: it compares sums or differences of two variables. */
const COMPARES_LINES =
  /^(?!\s*(for ?\(|while\b(?!.*\babs\().*[<>]))(?=.*([=!<>]=|\bin\b(?! range)|&))(.*\babs\(|(?!.*\bfor \w+ in range[^)]*\):).*[a-z\]] ?[-+] ?[a-z])/i;

const [OUT_OF_BOUNDS, TOO_DEEP] = [/Index|^bounds|_range/, /Recursion|StackOverflow|^stack/];

/** @type {(site: Site | undefined | false | 0, role: string) => Blame | undefined} */
const at = (site, role) => (site ? { line: site.line, role } : undefined);

/** Without their comments. @param {Trace} run */
const linesOf = ({ language, source }) =>
  LANGUAGES[/** @type {LanguageId} */ (language)].codeIn(source).split("\n");

/** The loop of a test that goes over other queens or squares, if it has one. @param {Recorded} recorded @param {Site} test */
function ownLoopOf({ outline, visits }, test) {
  return [...outline.around(test)].findLast(
    (loop) => loop.kind === "loop" && !(visits.loop && outline.isWithin(visits.loop, loop)),
  );
}

/** A test that only reads a cell depends on its loop to bring it the right ones. @param {Case} c @param {Site | undefined} test */
function loopBehind({ run, recorded }, test) {
  const computes = /[-+]/.test(linesOf(run)[Number(test?.line) - 1]?.replace(/[-+]1\b|->/g, "") ?? "+");
  return test?.kind === "test" && !computes ? ownLoopOf(recorded, test) : undefined;
}

/** Each test with what it rejected: the kinds of line along which each such square was attacked. @param {Case} c */
function testsOf({ recorded, diagnosis }) {
  /** @type {Map<Site, Set<string>>} */
  const tests = new Map();
  const rejections = recorded.entries.filter(({ isRejection }) => isRejection);
  for (const [i, along] of (diagnosis.rejections ?? []).entries())
    tests.set(rejections[i].site, (tests.get(rejections[i].site) ?? new Set()).add(along.join()));
  return tests;
}

/**
 * A test may only call a helper, or read what a helper has marked. The line to edit is then in that helper.
 * @param {Case} c @param {Site | undefined} test @param {string} role
 */
function behindTest(c, test, role) {
  const { run, recorded } = c;
  const { outline, owner } = recorded;
  const lines = linesOf(run);
  const comparisons = lines.flatMap((text, i) => (COMPARES_LINES.test(text) ? i + 1 : []));
  const siteAt = (/** @type {number} */ line) =>
    outline.sites.findLast((site) => site.line <= line && site.kind !== "end");
  const isReached = (/** @type {Site} */ site) =>
    site === test || test?.reads.includes(outline.sites[site.owner].name ?? "");
  const isFlag =
    test?.kind === "test" &&
    test.reads.length === 1 &&
    !outline.sites.some(({ name }) => name === test.reads[0]);
  const near = comparisons.filter((line) => isFlag || isReached(siteAt(line) ?? owner));
  // A rising diagonal is a sum, and a falling one a difference.
  const along = c.diagnosis.bug?.along;
  const own =
    near.find((line) => along !== "column" && lines[line - 1].includes("+") === (along === "rising")) ??
    near[0];
  const isShared = (/** @type {string} */ name) =>
    test?.reads.includes(name) && !LINE.test(name) && !SIZE.test(name);
  const marker = outline.sites.find(
    ({ owner: id, stores, reads }) => id > 0 && id !== owner.id && stores.length > 0 && reads.some(isShared),
  );
  const around = marker && outline.loopOf(marker) ? [...outline.around(marker)] : [];
  const marking =
    role !== "strict"
      ? around.findLast(({ kind }) => kind === "loop")
      : around.find(({ kind }) => kind === "test");
  if (!own && marking) return at(marking, "marking");
  const isBaseCase = test?.kind !== "test" || test.owner !== owner.id || !outline.loopOf(test);
  const line =
    own ?? (comparisons.length === 1 && (isBaseCase || role === "guess") ? comparisons[0] : test?.line);
  return line ? { line, role: role === "guess" ? "test" : role } : undefined;
}

/** @param {Case} c */
const usesMasks = ({ run, diagnosis }) =>
  diagnosis.isNested && /<< ?1/.test(run.source) && /~/.test(run.source);

/** With bit masks there is no test to see. A mask that is only passed on is missing from the free squares. @param {Recorded} recorded */
function maskLineOf({ outline, owner }, isTooFew = false) {
  const [recursion] = outline.recursionsOf(owner);
  const others = outline.statementsOf(owner).filter((site) => site !== recursion);
  const countOf = (/** @type {Site} */ { reads }) =>
    owner.writes.filter((name) => reads.includes(name)).length;
  const isUnused = owner.writes.some(
    (name) => name !== "this" && !others.some(({ reads }) => reads.includes(name)),
  );
  return isUnused || isTooFew
    ? at(others.toSorted((a, b) => countOf(b) - countOf(a))[0], "test")
    : at(recursion, "call");
}

/** @param {Case} c @param {FoundBug} bug */
function forAttack(c, bug) {
  const { recorded } = c;
  const { outline, entries } = recorded;
  const tests = testsOf(c);
  const placed = entries[bug.changes - 1];
  // A program that tests a queen after placing it decides before its next change.
  const decision = (tests.size > 0 ? undefined : entries[bug.changes]?.decision) ?? placed?.decision;
  const { test, exit } = decision ?? {};
  if (exit && ownLoopOf(recorded, exit)) return at(exit, "early");

  const find = (/** @type {string | undefined} */ along) =>
    [...tests].find(([, seen]) => seen.has(along ?? ""))?.[0];
  const [strict, catcher] = [find(""), find(bug.along)];
  if (strict) return behindTest(c, strict, "test");
  if (catcher) return at(ownLoopOf(recorded, catcher), "bound") ?? behindTest(c, catcher, "test");

  const holder = exit && outline.sites[exit.owner];
  const own = holder ? outline.statementsOf(holder).filter(({ kind }) => kind === "test") : [];
  const idle =
    tests.size > 0
      ? own.find((site) => ![...tests.keys()].some((one) => outline.isWithin(one, site)))
      : undefined;
  if (idle) return at(loopBehind(c, idle), "bound") ?? at(idle, "test");
  if (tests.size === 1) return behindTest(c, [...tests.keys()][0], "guess");
  if (holder)
    return own.length === 1
      ? at(own[0], "test")
      : own.length === 0
        ? at(exit, "test")
        : at(holder, "function");

  const guard = placed && [...outline.around(placed.site)].find(({ kind }) => kind === "test");
  if (usesMasks(c)) return maskLineOf(recorded);
  return (!guard && at(supplierOf(recorded), "function")) || behindTest(c, guard ?? test, "guess");
}

/** The helper that makes the list of squares for the search's loop. @param {Recorded} recorded */
function supplierOf({ outline, owner, visits: { loop } }) {
  const makers = outline
    .statementsOf(owner)
    .filter(({ writes }) => writes.some((name) => loop?.reads.includes(name)));
  const names = [...makers, ...(loop ? [loop] : [])].flatMap(({ reads }) => reads);
  return outline.sites.find(
    (site) => site.kind === "function" && site !== owner && names.includes(site.name ?? ""),
  );
}

/** A search with a stack or a queue of its own goes over the squares inside its main loop. @param {Recorded} recorded */
function loopOverSquares({ outline, visits: { loop } }) {
  const isInner = (/** @type {Site} */ site) =>
    site.kind === "loop" && site.writes.length > 0 && loop && outline.isWithin(site, loop);
  return outline.sites.find(isInner) ?? loop;
}

/** @param {Case} c @param {FoundBug} bug */
function forRefusal(c, bug) {
  const { recorded, result, run } = c;
  const { entries, visits, outline, owner } = recorded;
  const isNeverFull = bug.queens === run.n - 1 && !bug.wasRejected && recorded.results.handlings.length === 0;
  const baseCase = (isNeverFull || result.examples[0]?.queens.length === run.n - 1) && baseCaseOf(recorded);
  if (baseCase) return at(baseCase, "base-case");
  const entry = entries[bug.changes - 1];
  const test = bug.wasRejected ? entry.site : bug.wasTried ? entry?.decision?.test : undefined;
  if (test?.kind === "end") return at(test, "no-return");
  // Where it rejects every square, it has met the new queen itself.
  const loop = test && (bug.queens === 0 ? ownLoopOf(recorded, test) : loopBehind(c, test));
  if (test) return at(loop, "reach") ?? behindTest(c, test, "strict");
  const comparison = bug.wasTried && behindTest(c, undefined, "strict");
  if (comparison) return comparison;
  const arrival = entries.findLastIndex(({ arrivesAt }, i) => i < bug.changes && arrivesAt === bug.queens);
  const earlier = bug.isLeaving
    ? visits.all.filter(({ changes }) => changes > arrival && changes <= bug.changes)
    : [];
  const [recursion] = outline.recursionsOf(owner);
  const visit = earlier.findLast(({ depth }) => !recursion || depth === bug.queens);
  if (bug.isLeaving && earlier.length === 0 && arrival === bug.changes - 2) return at(recursion, "ignored");
  return (
    at(visit?.exit, "exit") ??
    at(visit?.guard, "base-case") ??
    (usesMasks(c)
      ? maskLineOf(recorded, true)
      : at(loopOverSquares(recorded), entries.some(({ isRejection }) => isRejection) ? "loop" : "search"))
  );
}

/** @param {Case} c @param {FoundBug} bug */
function forEarlyStop({ recorded: { visits }, diagnosis }, bug) {
  const exits = visits.all.filter(({ exit }) => exit);
  if (!diagnosis.solutions) return at(visits.all.findLast(({ guard }) => guard)?.guard, "base-case");
  return at((exits.find(({ changes }) => changes >= bug.changes) ?? exits.at(-1))?.exit, "exit");
}

/** @param {Case} c @param {FoundBug} bug */
function forLeftover({ run, recorded }, bug) {
  const { line, isUndo, name } = run.clues.leftovers[bug.leftover ?? -1] ?? {};
  const { outline, owner } = recorded;
  const mark = outline.statementsOf(owner).find((site) => site.line === line);
  // A call that marks its own square on entry, and never undoes it, was written for a copy.
  if (mark && !isUndo && !outline.loopOf(mark) && owner.references?.includes(name))
    return { line: owner.line, role: "by-reference", name };
  if (line) return { line, role: isUndo ? "undo" : "mark" };
  return at(recorded.entries.find(({ isRejection }) => !isRejection)?.site, "mark");
}

/** The test that should end a call whose board is full, or keep it from making another. @param {Recorded} recorded */
function baseCaseOf({ outline, owner, visits }) {
  const tests = outline.statementsOf(owner).filter(({ kind }) => kind === "test");
  const [recursion] = outline.recursionsOf(owner);
  const isOfDepth = (/** @type {Site} */ { reads }) =>
    reads.some((name) => owner.writes.includes(name)) &&
    !reads.some((name) => visits.loop?.writes.includes(name));
  return (
    tests.findLast(({ id, parent }) => parent === owner.id && id < Number(visits.loop?.id)) ??
    tests.findLast((test) => test.id < recursion?.id && isOfDepth(test))
  );
}

/** A drawing goes wrong in the test that chooses each square's mark, if it has one. @param {Recorded} recorded @param {Site} site that prints or stores it */
function drawingOf({ outline, visits }, site) {
  const loop = [...outline.around(site)].findLast(
    (one) => one.kind === "loop" && !outline.isWithin(visits.loop ?? site, one),
  );
  const helpers = outline.sites.filter(({ name = "" }) => site.reads.includes(name));
  const isChoice = (/** @type {Site} */ one) => one.kind === "test" && outline.loopOf(one);
  return (
    outline.sites.find(
      (one) => isChoice(one) && [loop ?? site, ...helpers].some((part) => outline.isWithin(one, part)),
    ) ?? site
  );
}

/** The search is right, so the line is one that counts, stores, returns or prints. @param {Case} c */
function forReport({ run, recorded, diagnosis, result }) {
  const { outline, owner, results, visits } = recorded;
  const { counter, answer, store, lastReturn } = results;
  const [recursion] = outline.recursionsOf(owner);
  const line = run.call ? 0 : run.outputSites[result.line - 1];
  const print = outline.sites.find((site) => site.line === line && site.kind === "other");
  const hasNone =
    result.found <= 0 && (result.boards === 0 || result.finding === "unfinished") && !counter && !store;
  if (lastReturn?.value === null && /^None$/m.test(run.call ? run.returned : run.output))
    return at(lastReturn.site, "no-result");
  if (store && lastReturn?.value === false) return at(lastReturn.site, "report");
  if (answer && (hasNone || result.finding === "none")) {
    const hasLooped =
      visits.loop && answer.site.id > visits.loop.id && !outline.isWithin(answer.site, visits.loop);
    if (hasLooped && !answer.value) return at(baseCaseOf(recorded), "no-stop");
    if (hasNone) return answer.value ? at(recursion, "ignored") : at(answer.site, "no-result");
  }
  if (result.finding === "wrong-total" && counter?.last !== diagnosis.solutions) {
    const start = outline.sites.find(
      (site) => site.writes.includes(counter?.name ?? "") && site !== counter?.site,
    );
    const returns =
      typeof answer?.value === "number" && !store && (answer.value === 1 ? recursion : answer.site);
    return (
      at(Boolean(counter?.first) && start, "count") ??
      at(returns || (counter?.site ?? store ?? print), "count")
    );
  }
  const isBuilt = answer && isContainer(answer.value) && result.boards > 0 && !store;
  const site = isBuilt ? answer.site : (print ?? store);
  return at(site && result.examples.length > 0 ? drawingOf(recorded, site) : site, "report");
}

/** A search that goes past its last row has a wrong base case, and one that never ends a wrong call. @param {Case} c */
function forException(c) {
  const { run, recorded } = c;
  const { outline, owner, visits, results } = recorded;
  const text = String(run.cause?.values.text);
  if (text === "unset") return undefined;
  const isFull =
    results.handlings.length > 0 && !results.answer && (OUT_OF_BOUNDS.test(text) || TOO_DEEP.test(text));
  if (isFull && visits.isLooping) return at(baseCaseOf(recorded), "no-stop");
  if (TOO_DEEP.test(text)) return at(outline.recursionsOf(owner)[0], "call");
  const raiser = outline.sites.find(({ line, kind }) => line === run.cause?.values.line && kind === "test");
  return at(OUT_OF_BOUNDS.test(text) && loopBehind(c, raiser), "reach");
}

/**
 * A set or a list of flags is tested, marked and unmarked with one index. Where one of those lines spells it otherwise,
 * with the same variables, that line is the slip.
 * @param {Case} c
 */
function oddLineOf({ run, recorded: { outline } }) {
  const lines = linesOf(run);
  const names = new Set(outline.sites.flatMap(({ reads }) => reads));
  for (const name of names) {
    const use = new RegExp(
      String.raw`\b${name}(?:\[([^[\]]+)\](?!\[)|\.(?:add|remove|discard|append|contains|count|insert|erase)\(((?:[^()]|\([^()]*\))+)\))|(?:\b(?:if|or|and) |\()\(?((?:(?!\b(?:in|or|and|not)\b)[\w +-])+?)\)? (?:not )?in (?:self\.)?${name}\b`,
      "g",
    );
    const uses = lines.flatMap((text, i) =>
      Array.from(text.matchAll(use), ([, ...parts]) => ({
        line: i + 1,
        index: parts.join("").replace(/[\s()]/g, ""),
      })),
    );
    const [odd, another] = uses.filter(({ index }) => uses.filter((one) => one.index === index).length === 1);
    const usual = uses.find((one) => one !== odd);
    const variablesIn = (/** @type {string} */ index) =>
      String(
        index
          .match(/[a-z_]\w*/gi)
          ?.filter((one) => !SIZE.test(one))
          .sort(),
      );
    const isSlip =
      odd &&
      !another &&
      usual &&
      /[-+]/.test(usual.index) &&
      variablesIn(odd.index) === variablesIn(usual.index);
    if (isSlip) return { line: odd.line, role: "odd" };
  }
  return undefined;
}

/**
 * A function whose change to a parameter is lost, since that was passed by value: it keeps a result or its
 * only board there, or does nothing else.
 * @param {Case} c @param {FoundBug} bug
 */
function lostChangeOf({ recorded: { outline, results, entries } }, bug) {
  const names = new Set(outline.sites.map(({ name }) => name));
  const isIdle = (/** @type {Site} */ { kind, reads, prints }) =>
    !prints && !reads.some((name) => names.has(name)) && (kind !== "return" || reads.length === 0);
  const isUseless = (/** @type {Site} */ { copy, owner, writes }) =>
    copy && writes.length === 0 && outline.statementsOf(outline.sites[owner]).every(isIdle);
  const isTaken =
    results.printsInSearch || results.store || results.counter || isContainer(results.answer?.value ?? null);
  const placing = isTaken ? undefined : entries.findLast(({ arrivesAt }) => arrivesAt)?.site;
  const kept = bug.id === "wrong-result" ? [results.store, results.counter?.site, placing] : [];
  const site = kept.find((one) => one?.copy) ?? outline.sites.find(isUseless);
  return site && { line: outline.sites[site.owner].line, role: "by-value", name: site.copy };
}

/** @type {Record<FoundBug["id"], (c: Case, bug: FoundBug) => Blame | undefined>} */
const FINDERS = {
  attacked: forAttack,
  refused: forRefusal,
  "not-undone": forLeftover,
  "same-list": ({ recorded: { results } }) =>
    at(results.sharedRows?.site, "rows") ?? at(results.sharing, "store"),
  "stopped-early": forEarlyStop,
  "wrong-result": forReport,
  exception: forException,
  "not-found": () => undefined,
};

/** @param {Case} c @returns {Blame | null} */
export function blameFor(c) {
  const { bug } = c.diagnosis;
  if (!bug) return null;
  const isOfSearch = !["same-list", "wrong-result"].includes(bug.id);
  const { overshoots, loop, badCall } = c.recorded.visits;
  const isLater = bug.id === "attacked" && Number(badCall?.changes) >= bug.changes;
  const call = isOfSearch && bug.id !== "not-undone" && !isLater && badCall?.site;
  return (
    lostChangeOf(c, bug) ??
    at(overshoots && isOfSearch && loop, "too-far") ??
    at(call, "call") ??
    (isOfSearch ? oddLineOf(c) : undefined) ??
    FINDERS[bug.id](c, bug) ??
    null
  );
}
