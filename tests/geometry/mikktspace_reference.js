// node mikktspace_reference.js NODE_MODULES CORNERS TANGENTS
// Reads all the corners' positions, then normals, then UVs, as floats, and writes npm mikktspace's tangents.
const fs = require("fs");
const [modules, input, output] = process.argv.slice(2);
const { generateTangents } = require(`${modules}/mikktspace`);

const floats = new Float32Array(new Uint8Array(fs.readFileSync(input)).buffer);
const count = floats.length / 8;
fs.writeFileSync(output, generateTangents(floats.slice(0, 3 * count), floats.slice(3 * count, 6 * count),
                                          floats.slice(6 * count)));
