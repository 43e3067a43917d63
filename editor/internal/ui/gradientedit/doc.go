// Package gradientedit edits a colour gradient. A Bar shows it in a row, where a
// click adds a stop, a drag moves one, and dragging it away removes it. Clicking a
// stop opens a larger bar with a live colour picker.
package gradientedit
