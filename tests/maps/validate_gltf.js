// Prints each error that Khronos's validator finds in a glTF file, one a line.
// Usage: node validate_gltf.js NODE_MODULES FILE
const fs = require("fs");
const path = require("path");

const [modules, file] = process.argv.slice(2);
const validator = require(path.resolve(modules, "gltf-validator"));
const read = (name) => new Uint8Array(fs.readFileSync(name));

validator
    .validateBytes(read(file), {
        externalResourceFunction: async (uri) => read(path.join(path.dirname(file), decodeURIComponent(uri))),
    })
    .then((report) => {
        for (const issue of report.issues.messages.filter((message) => message.severity === 0)) {
            console.log(issue.code, issue.pointer ?? "");
        }
    });
