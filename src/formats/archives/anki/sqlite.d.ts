// The build of sql.js that holds its own WebAssembly, which a page on disk could not fetch.
declare module 'sql.js/dist/sql-wasm-inline.js' {
  import initSqlJs from 'sql.js';
  export default initSqlJs;
}
