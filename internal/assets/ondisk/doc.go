// Package ondisk is what the editor and the commands do with effects on a desktop: [Open] one by its path
// or its preset's name, [Save] one, and keep its files inside its project. A game never links it.
package ondisk
