// Prints how many teams a second Pokémon Showdown parses and validates, in process and warmed up.
// Usage: node showdown.js FOLDER COUNT, where FOLDER has the package in its node_modules.
const path = require("path");

const [folder, count] = process.argv.slice(2);
const { Teams, TeamValidator } = require(path.join(folder, "node_modules/pokemon-showdown/dist/sim"));

const validator = new TeamValidator("gen9ou");
const isLegal = (text) => validator.validateTeam(Teams.import(text)) === null;

// Its own generator's sets, of which those that are legal in OU are dealt into different teams.
const generator = Teams.getGenerator("gen9randombattle", "1,2,3,4");
const sets = new Map();
for (let round = 0; round < 300; round++) {
  for (const set of generator.getTeam()) {
    const text = Teams.export([{ ...set, level: 100, nature: "Hardy" }]);
    if (isLegal(text)) sets.set(set.name, text);
  }
}
const legalSets = [...sets.values()];
const teams = Array.from({ length: Number(count) }, (_, team) => {
  const stride = 1 + Math.floor(team / legalSets.length);
  return [0, 1, 2, 3, 4, 5].map((slot) => legalSets[(team + slot * stride) % legalSets.length]).join("");
});

const start = process.hrtime.bigint();
const legal = teams.filter(isLegal).length;
const seconds = Number(process.hrtime.bigint() - start) / 1e9;
if (legal < 0.9 * teams.length) throw new Error(`only ${legal} teams are legal`);
console.log(teams.length / seconds);
