// Bench times the engine against its targets and its peers, and prints a Markdown table.
//
// Run it from the repository's root, as `make bench` does. docs/performance.md gives the method.
package main
