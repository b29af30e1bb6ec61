// Lets JSDoc read TypeScript: in place of each file, it gets comments that the compiler filled in.
const { describer } = require('./describe.ts');
const { unwrap } = require('./tags.ts');

let describe;

exports.handlers = {
  parseBegin: ({ sourcefiles }) => (describe = describer(sourcefiles)),
  beforeParse: (event) => (event.source = describe(event.filename)),
  newDoclet: ({ doclet }) => unwrap(doclet),
};

// `@line` points a source link at the declaration, instead of at the generated comment.
exports.defineTags = (dictionary) =>
  dictionary.defineTag('line', {
    onTagged: (doclet, { value }) => (doclet.meta.lineno = Number(value)),
  });
