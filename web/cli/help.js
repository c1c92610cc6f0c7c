/** @import { Command } from "./command.js" */

const WIDTH = 100;

/** Names on the left, and their meanings wrapped on the right. @param {[string, string][]} rows */
function columns(rows) {
  const indent = Math.max(...rows.map(([name]) => name.length)) + 4;
  const line = new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)`, "g");
  return rows
    .map(
      ([name, meaning]) => `  ${name}`.padEnd(indent) + meaning.match(line)?.join(`\n${" ".repeat(indent)}`),
    )
    .join("\n");
}

const EXIT_STATUS = `Exit status:
  0  success
  1  the answer is no: there is no solution, the search gave up, or a checked result is incorrect
  2  bad usage, a file that cannot be read or written, or a verdict of "not sure"`;

/** @param {Command[]} commands */
export const overview = (commands) => `Usage: nqueens COMMAND [ARGUMENTS]

${columns(commands.map(({ name, summary }) => [name, summary]))}

Run "nqueens COMMAND --help" for a command's arguments.

${EXIT_STATUS}`;

/** @param {Command} command */
export function helpFor({ name, usage, summary, options }) {
  const forms = usage.split("\n").map((form) => `nqueens ${name} ${form}`);
  const flags = columns(
    Object.entries(options).map(([flag, { value, help }]) => [`--${flag} ${value ?? ""}`.trim(), help]),
  );
  return `Usage: ${forms.join("\n       ")}\n\n${summary}\n\n${flags}\n\n${EXIT_STATUS}`;
}
